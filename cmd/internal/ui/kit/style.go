package kit

import (
	"math"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// How bright things are.
const (
	Faint = 0.5
	Soft  = 0.78
)

// Size is a size of text.
type Size int

// The sizes.
const (
	Body Size = iota
	Tiny
	Small
	Item
	Heading
	Huge
)

// Sizes are the heights of their capitals on some display.
type Sizes [Huge + 1]float64

// Large are those of a large display, in the field's pixels.
var Large = Sizes{Body: 15, Tiny: 12, Small: 13, Item: 17, Heading: 24, Huge: 84}

// compactSizes are those of a phone, in points.
var compactSizes = Sizes{Body: 10.5, Tiny: LeastCapital, Small: 9.5, Item: 12.5, Heading: 17, Huge: 46}

// The least that anything is, in points.
const (
	LeastCapital = 9.0
	LeastTarget  = 44.0 // for a finger
)

// leading is the distance between baselines, in capitals.
const leading = 1.7

// Left is a style for text that stays text, whoever wrote it.
func Left(size, bright float64) vector.Style { return vector.Style{Size: size, Bright: bright} }

// Centred is Left, centred.
func Centred(size, bright float64) vector.Style {
	return vector.Style{Size: size, Bright: bright, Align: space.AlignCentre}
}

// Right is Left, against the right.
func Right(size, bright float64) vector.Style {
	return vector.Style{Size: size, Bright: bright, Align: space.AlignRight}
}

// WithKeys turns a style into one for our own words, whose placeholders are filled in.
func WithKeys(s vector.Style) vector.Style {
	s.Keys = true
	return s
}

// Inked gives a style a colour.
func Inked(ink space.Ink, s vector.Style) vector.Style {
	s.Ink = ink
	return s
}

// drawShip draws the game's emblem, pointing right.
func drawShip(c *vector.Canvas, x, y, scale float64, ink space.Ink) {
	hull := game.Emblem()
	for i, a := range hull {
		b := hull[(i+1)%len(hull)]
		c.Line(x+scale*a.X, y+scale*a.Y, x+scale*b.X, y+scale*b.Y, ink, 1)
	}
}

// drawArrow draws an arrowhead that points along dx, dy, which is one long.
func drawArrow(c *vector.Canvas, x, y, dx, dy, bright float64) {
	const size = 6
	tipX, tipY := x+dx*size/2, y+dy*size/2
	c.Line(tipX-size*(dx+dy), tipY-size*(dy+dx), tipX, tipY, space.PlainInk, bright)
	c.Line(tipX, tipY, tipX-size*(dx-dy), tipY-size*(dy-dx), space.PlainInk, bright)
}

// DrawBadge draws a ring that fills clockwise, and holds a star once it is whole.
func DrawBadge(c *vector.Canvas, x, y, radius, share float64) {
	const sides, points = 32, 5
	line := func(from, fromRadius, to, toRadius float64, ink space.Ink, bright float64) {
		sin0, cos0 := math.Sincos(2 * math.Pi * from)
		sin1, cos1 := math.Sincos(2 * math.Pi * to)
		c.Line(x+fromRadius*sin0, y+fromRadius*cos0, x+toRadius*sin1, y+toRadius*cos1, ink, bright)
	}
	for i := range sides {
		switch from, to := float64(i)/sides, float64(i+1)/sides; {
		case to <= share:
			line(from, radius, to, radius, space.FireInk, 1)
		case i%2 == 0:
			line(from, radius, to, radius, space.PlainInk, Faint)
		}
	}
	for i := 0; i < points && share >= 1; i++ {
		tip := float64(i) / points
		line(tip, 0.72*radius, tip+0.5/points, 0.3*radius, space.FireInk, 1)
		line(tip, 0.72*radius, tip-0.5/points, 0.3*radius, space.FireInk, 1)
	}
}
