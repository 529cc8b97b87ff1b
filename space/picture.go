package space

import "slices"

// Drawer is an object that can be seen.
type Drawer interface {
	// Draw draws the object and changes nothing. The pen starts at the body's
	// position, with its x axis along the body's heading.
	Draw(Pen)
}

// Point is a place in a drawing, in pixels.
type Point struct{ X, Y float64 }

// Ink says what a line is for. The player's colour scheme gives it a colour.
type Ink uint8

// The inks.
const (
	PlainInk Ink = iota
	Player1Ink
	Player2Ink
	HazardInk
	EnemyInk
	FireInk
)

// PlayerInk returns the ink of a player's things.
func PlayerInk(player int) Ink { return Player1Ink + Ink(player) }

// Align says which part of a text is at its anchor.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCentre
	AlignRight
)

// Stroke is one straight line. If its ends meet it is a dot.
type Stroke struct {
	From, To Point
	Ink      Ink
	Bright   float64 // from 0 to 1
}

// Label is one line of text. A name in braces, such as {fire}, stands for the
// player's key.
type Label struct {
	At     Point   // on the baseline
	Size   float64 // the height of a capital
	Align  Align
	Ink    Ink
	Bright float64
	Text   []byte
}

// Picture is what a mix looks like at one moment. Set the first four fields
// and pass it to [Mix.Draw]; a Picture that is used again allocates nothing.
type Picture struct {
	Lag   float64 // how long before the last tick the moment is, from 0 to 1 tick
	Calm  bool    // the player wants reduced motion
	Quiet bool    // the player wants no chatter
	Only  Layer   // if not 0, just the objects on these layers are drawn

	Strokes []Stroke
	Labels  []Label
	letters []byte // backs the labels' texts
}

// Draw replaces the picture's contents with the mix.
func (m *Mix) Draw(p *Picture) {
	p.Strokes, p.Labels, p.letters = slices.Grow(p.Strokes[:0], 1024), slices.Grow(p.Labels[:0], 64), slices.Grow(p.letters[:0], 2048)
	for i, o := range m.objects {
		b := m.bodies[i]
		if d, ok := o.(Drawer); ok && (p.Only == 0 || b.Layer&p.Only != 0) {
			pen := Pen{picture: p, axis: Point{1, 0}, bright: 1, wraps: true}
			pen = pen.At(Point{b.Pos.X.Pixels() - b.Vel.X.Pixels()*p.Lag, b.Pos.Y.Pixels() - b.Vel.Y.Pixels()*p.Lag})
			d.Draw(pen.Turned((float64(b.Heading) - float64(b.Spin)*p.Lag) / 256))
		}
	}
}
