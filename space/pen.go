package space

import (
	"math"
	"strconv"
)

// Pen draws lines and text. It is a value: At, Turned, Scaled, Dim, Fine
// and In return a changed copy. A line that crosses an edge shows on both sides.
type Pen struct {
	picture *Picture
	origin  Point
	axis    Point // where one step along x leads
	ink     Ink
	bright  float64
	fine    bool
	wraps   bool
	aside   bool
	topic   string
}

// Lag returns how long before the last tick the picture is taken, from 0 to 1
// tick. Subtract it from an age to animate smoothly between ticks.
func (p Pen) Lag() float64 { return p.picture.Lag }

// Calm reports whether the player wants reduced motion: no flicker, no sparks.
func (p Pen) Calm() bool { return p.picture.Calm }

// Clock returns the game's age in ticks, smooth between them, for what turns or
// twinkles all the time. With reduced motion it stays at 0.
func (p Pen) Clock() float64 { return p.picture.clock }

// Least returns the height of the smallest capital that can be read on this
// screen, or 0 on a large one. Smaller text is enlarged to it, so a drawing
// that packs words closely may want to spread them.
func (p Pen) Least() float64 { return p.picture.Least }

// Aside returns a pen for sentences that need not be in any one place. On a small
// screen they leave the field for the room round it. Those with one topic are joined, after its name.
func (p Pen) Aside(topic string) Pen {
	p.aside, p.topic = true, topic
	return p
}

// Foot returns how many pixels at the bottom the screen has taken for words of
// its own. A game's words belong above them.
func (p Pen) Foot() float64 { return p.picture.Foot }

// Quiet reports whether the player wants no messages that were not asked for.
func (p Pen) Quiet() bool { return p.picture.Quiet }

// Overlay returns a pen for scores and gauges: upright, with its origin at the
// bottom left of the field, and not wrapping.
func (p Pen) Overlay() Pen {
	p.origin, p.axis, p.wraps = Point{}, Point{1, 0}, false
	return p
}

// At moves the origin to a point.
func (p Pen) At(origin Point) Pen {
	p.origin = p.place(origin)
	return p
}

// Turned turns the pen anticlockwise; 1 is a whole turn.
func (p Pen) Turned(turns float64) Pen {
	if turns != 0 {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		p.axis = Point{p.axis.X*cos - p.axis.Y*sin, p.axis.X*sin + p.axis.Y*cos}
	}
	return p
}

// Scaled multiplies all lengths.
func (p Pen) Scaled(by float64) Pen {
	p.axis = Point{p.axis.X * by, p.axis.Y * by}
	return p
}

// Dim multiplies the brightness by a factor, which it holds between 0 and 1.
func (p Pen) Dim(by float64) Pen {
	p.bright *= min(max(by, 0), 1)
	return p
}

// Fine makes lines thin, with little glow. It is for what cannot be hit, such as
// stars and debris: they stay behind the action, and cost less to draw.
func (p Pen) Fine() Pen {
	p.fine = true
	return p
}

// In changes the ink.
func (p Pen) In(ink Ink) Pen {
	p.ink = ink
	return p
}

func (p Pen) place(q Point) Point {
	return Point{p.origin.X + q.X*p.axis.X - q.Y*p.axis.Y, p.origin.Y + q.X*p.axis.Y + q.Y*p.axis.X}
}

// Line draws from a to b.
func (p Pen) Line(a, b Point) {
	a, b = p.place(a), p.place(b)
	w, h := Width.Pixels(), Height.Pixels()
	if a.X >= 0 && a.X < w && a.Y >= 0 && a.Y < h && b.X >= 0 && b.X < w && b.Y >= 0 && b.Y < h { // as nearly all are
		p.picture.Strokes = append(p.picture.Strokes, Stroke{a, b, p.ink, p.bright, p.fine})
		return
	}
	// A line far outside the field, or far longer, would wrap almost without end.
	if inReach := max(math.Abs(a.X), math.Abs(a.Y), math.Abs(b.X), math.Abs(b.Y)) < 4*w; !inReach {
		return
	}
	if !p.wraps {
		p.picture.Strokes = append(p.picture.Strokes, Stroke{a, b, p.ink, p.bright, p.fine})
		return
	}
	for dx := -w * math.Floor(max(a.X, b.X)/w); min(a.X, b.X)+dx < w; dx += w {
		for dy := -h * math.Floor(max(a.Y, b.Y)/h); min(a.Y, b.Y)+dy < h; dy += h {
			p.picture.Strokes = append(p.picture.Strokes, Stroke{Point{a.X + dx, a.Y + dy}, Point{b.X + dx, b.Y + dy}, p.ink, p.bright, p.fine})
		}
	}
}

// Dot draws a bright point.
func (p Pen) Dot(at Point) { p.Line(at, at) }

// Path draws from each point to the next.
func (p Pen) Path(points ...Point) {
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i])
	}
}

// Loop is Path, and back to the first point.
func (p Pen) Loop(points ...Point) {
	for i := range points {
		p.Line(points[i], points[(i+1)%len(points)])
	}
}

// Circle draws a circle round the origin.
func (p Pen) Circle(radius float64) {
	const sides = 32
	sin, cos := math.Sincos(2 * math.Pi / sides)
	from := Point{radius, 0}
	for range sides {
		to := Point{from.X*cos - from.Y*sin, from.X*sin + from.Y*cos}
		p.Line(from, to)
		from = to
	}
}

// Text writes upright text whose capitals are size pixels high. A name in
// braces, such as {fire} or {p2.left}, is drawn as the player's key.
func (p Pen) Text(at Point, size float64, align Align, text string) {
	pic := p.picture
	start := len(pic.letters)
	pic.letters = append(pic.letters, text...)
	pic.Labels = append(pic.Labels, Label{p.place(at), size, align, p.ink, p.bright, pic.letters[start:], p.aside, p.topic})
}

// Number is Text for a number, and allocates nothing.
func (p Pen) Number(at Point, size float64, align Align, n int) {
	var digits [20]byte
	p.Text(at, size, align, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}
