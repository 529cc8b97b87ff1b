package voyage

import (
	"math"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Voyage's own inks.
const (
	iceInk = game.OwnInk + iota
	slagInk
	crystalInk
	bossInk
	harmlessInk
)

// prizeInk is for all that is worth flying into.
const prizeInk = space.PickupInk

// colours keeps stone muted or blue, and threats hot. Each is told by its shape too.
var colours = map[space.Ink]game.Colour{
	iceInk:      {0.52, 0.55, 1},
	slagInk:     {0.82, 0.61, 0.45},
	crystalInk:  {0.78, 0.47, 1},
	bossInk:     {1, 0.29, 0.59},
	harmlessInk: {0.6, 0.72, 0.66},
}

func point(x, y float64) space.Point { return space.Point{X: x, Y: y} }

// polar returns the point at a radius, that part of a turn round.
func polar(radius, turns float64) space.Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return point(radius*cos, radius*sin)
}

// arc draws part of a circle round the pen's origin, between two parts of a turn.
func arc(p space.Pen, radius, from, to float64) {
	sides := int(math.Ceil((to - from) * min(12+radius/2, 48)))
	chords(p, polar(radius, from), sides, (to-from)/float64(sides))
}

// chords draws n lines on from a point, each that part of a turn further round the pen's origin.
func chords(p space.Pen, from space.Point, n int, turns float64) {
	step := polar(1, turns)
	for range n {
		to := point(from.X*step.X-from.Y*step.Y, from.X*step.Y+from.Y*step.X)
		p.Line(from, to)
		from = to
	}
}

// dashes draws a broken circle.
func dashes(p space.Pen, radius float64, n int) {
	for i := range n {
		p.Line(polar(radius, float64(i)/float64(n)), polar(radius, (float64(i)+0.55)/float64(n)))
	}
}

// star draws n points. With equal radii it is a polygon of 2n sides.
func star(p space.Pen, n int, outer, inner float64) {
	step := 1 / float64(n)
	for i := range n {
		at := step * float64(i)
		p.Path(polar(outer, at), polar(inner, at+step/2), polar(outer, at+step))
	}
}

func polygon(p space.Pen, sides int, radius float64) {
	chords(p, point(radius, 0), sides, 1/float64(sides))
}

// mirrored draws a path and its reflection in the heading.
func mirrored(p space.Pen, half ...space.Point) {
	p.Path(half...)
	for i := 1; i < len(half); i++ {
		p.Line(point(half[i-1].X, -half[i-1].Y), point(half[i].X, -half[i].Y))
	}
}

// moment returns an age smoothed between ticks, for animation. With reduced motion it stands still.
func moment(p space.Pen, age int) float64 {
	if p.Calm() {
		return 0
	}
	return float64(age) - p.Lag()
}
