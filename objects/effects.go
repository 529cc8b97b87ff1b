package objects

import (
	"math"

	"github.com/quarter/quarter/space"
)

// The effects here keep no state. Each takes how far along it is, from 0 to 1,
// and draws nothing outside that, so an object can pass any countdown that it has.

// DrawShockRing draws a ring that races out from the pen's origin to a radius,
// and fades, as progress goes from 0 to 1. With reduced motion there is none.
func DrawShockRing(p space.Pen, radius, progress float64) {
	if progress <= 0 || progress >= 1 || p.Calm() {
		return
	}
	left, sides := 1-progress, min(12+int(radius/6), 48)
	p = p.Fine().Dim(1.2 * left).Scaled(radius * (1 - 0.85*left*left*left))
	sin, cos := math.Sincos(2 * math.Pi / float64(sides))
	from := point(1, 0)
	for range sides {
		to := point(from.X*cos-from.Y*sin, from.X*sin+from.Y*cos)
		p.Line(from, to)
		from = to
	}
}

// DrawMuzzleFlash draws the flash of a gun that points forwards from the pen's
// origin, as progress goes from 0 to 1. With reduced motion there is none.
func DrawMuzzleFlash(p space.Pen, progress float64) {
	if progress <= 0 || progress >= 1 || p.Calm() {
		return
	}
	p = p.In(space.FireInk).Dim(1.5 * (1 - progress)).Scaled(0.8 + 0.7*progress)
	p.Line(point(2, 0), point(11, 0))
	p.Fine().Line(point(1, 2), point(6, 7))
	p.Fine().Line(point(1, -2), point(6, -7))
}

// DrawCleared marks a cleared wave, as progress goes from 0 to 1: the stars
// stretch as if the ship leapt ahead, and the words, if any, show under the scores.
func DrawCleared(p space.Pen, words string, progress float64) {
	if progress <= 0 || progress >= 1 {
		return
	}
	p = p.Overlay()
	if !p.Calm() {
		drawStarTrails(p, progress)
	}
	if words == "" {
		return
	}
	p = p.In(space.PickupInk).Dim(min(10*progress, 4*(1-progress))).At(point(512, 628))
	p.Text(space.Point{}, 26, space.AlignCentre, words)
	half := 170.0
	if !p.Calm() {
		half *= 1 - math.Pow(1-progress, 8)
	}
	p.Fine().Line(point(-half, -14), point(half, -14))
}

// anchored returns the pen for debris that has drifted for some ticks. With
// reduced motion that is where it began.
func anchored(p space.Pen, debris *space.Body, ticks int) space.Pen {
	if !p.Calm() {
		return p
	}
	heading, back := float64(debris.Heading)/256, p.Lag()-float64(ticks)
	return p.Turned(-heading).At(point(debris.Vel.X.Pixels()*back, debris.Vel.Y.Pixels()*back)).Turned(heading)
}

// point makes the outlines in this package short enough to read.
func point(x, y float64) space.Point { return space.Point{X: x, Y: y} }

// lookSeed gives debris its variety without touching the game's generator.
func lookSeed(pos space.Vec) space.Rand { return space.Rand(pos.X<<32 ^ pos.Y) }

// fraction returns a number from 0 to 1, for drawing.
func fraction(r *space.Rand) float64 { return r.Between(0, space.Px).Pixels() }
