package space

import (
	"math"
	"slices"
)

// Drawer is an object that can be seen.
type Drawer interface {
	// Draw draws the object and changes nothing. The pen starts at the body's
	// position, with its x axis along the body's heading.
	Draw(Pen)
}

// Shaker is a cosmetic object that shakes the field. Only the strongest counts.
// What is drawn on the [Pen.Overlay] keeps still, and with reduced motion all does.
type Shaker interface {
	// Shake returns how far the field is thrown just now, in pixels. More than 6 counts as 6.
	Shake() float64
}

const maxShake = 6 // px: less than half a ship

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
	PickupInk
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
	Fine     bool    // see [Pen.Fine]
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
	Aside  bool // see [Pen.Aside]
	Topic  string
}

// Picture is what a mix looks like at one moment. Set the fields above Strokes
// and pass it to [Mix.Draw]; a Picture that is used again allocates nothing.
type Picture struct {
	Lag   float64 // how long before the last tick the moment is, from 0 to 1 tick
	Calm  bool    // the player wants reduced motion
	Quiet bool    // the player wants no chatter
	Only  Layer   // if not 0, just the objects on these layers are drawn
	Foot  float64 // see [Pen.Foot]
	Least float64 // see [Pen.Least]
	// Backdrop, if there is one, draws what lies behind the whole mix, with an overlay pen.
	Backdrop func(Pen)

	Strokes []Stroke
	Labels  []Label
	letters []byte // backs the labels' texts
	clock   float64
}

// Draw replaces the picture's contents with the mix.
func (m *Mix) Draw(p *Picture) {
	p.Strokes, p.Labels, p.letters = slices.Grow(p.Strokes[:0], 1024), slices.Grow(p.Labels[:0], 64), slices.Grow(p.letters[:0], 2048)
	p.clock = float64(m.now) - p.Lag
	if p.Calm {
		p.clock = 0
	}
	field := Pen{picture: p, axis: Point{1, 0}, bright: 1, wraps: true}
	if p.Only == 0 && p.Backdrop != nil {
		p.Backdrop(field.Overlay())
	}
	if p.Only == 0 && !p.Calm {
		field = field.At(m.shake(p.clock))
	}
	for i, o := range m.objects {
		b := m.bodies[i]
		if d, ok := o.(Drawer); ok && (p.Only == 0 || b.Layer&p.Only != 0) {
			pen := field.At(Point{b.Pos.X.Pixels() - b.Vel.X.Pixels()*p.Lag, b.Pos.Y.Pixels() - b.Vel.Y.Pixels()*p.Lag})
			d.Draw(pen.Turned((float64(b.Heading) - float64(b.Spin)*p.Lag) / 256))
		}
	}
}

// shake returns how far the field is out of place. The two axes swing at
// different rates, so that it rattles and does not sway.
func (m *Mix) shake(clock float64) Point {
	var most float64
	for i, b := range m.bodies {
		if !b.Cosmetic {
			continue
		}
		if s, ok := m.objects[i].(Shaker); ok {
			most = max(most, s.Shake())
		}
	}
	swing := min(most, maxShake) / math.Sqrt2
	return Point{swing * math.Sin(clock*1.7), swing * math.Cos(clock*1.15)}
}
