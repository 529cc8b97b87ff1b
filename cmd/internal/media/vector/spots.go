package vector

import "slices"

// Spot is a part of the picture that can be pointed at. Whoever draws a thing
// marks it too, so that the two cannot drift apart.
type Spot struct {
	Rect
	Name  string
	Index int // tells apart the spots of one name
	// Button has it outlined while the pointer is on it.
	Button bool
}

// Whole returns all of the canvas.
func Whole() Rect { return Rect{Right: Width, Top: Height} }

// Holds reports whether a point is in the rectangle.
func (r Rect) Holds(x, y float64) bool {
	return x >= r.Left && x < r.Right && y >= r.Bottom && y < r.Top
}

// Spots are the spots of a frame. A later one covers an earlier.
type Spots []Spot

// At returns the spot at a point, or the zero Spot.
func (s Spots) At(x, y float64) Spot {
	for _, spot := range slices.Backward(s) {
		if spot.Holds(x, y) {
			return spot
		}
	}
	return Spot{}
}

// Mark makes a part of the frame into a spot.
func (c *Canvas) Mark(r Rect, name string, index int) {
	c.Spots = append(c.Spots, Spot{Rect: r, Name: name, Index: index})
}

// MarkButton is Mark for a thing that does not light up by itself.
func (c *Canvas) MarkButton(r Rect, name string, index int) {
	c.Spots = append(c.Spots, Spot{r, name, index, true})
}
