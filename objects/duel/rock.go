package duel

import (
	"math"

	"github.com/quarter/quarter/space"
)

const (
	smallestRock, largestRock = 24 * space.Px, 38 * space.Px // radius
	slowestRock, fastestRock  = space.Px / 3, space.Px
)

// rock drifts along a lane of the belt. Nothing breaks it.
type rock struct{ space.Body }

func init() { space.Register[rock]("quarter.duel/rock") }

func newRock(pos, vel space.Vec, radius space.Fixed, heading space.Angle) *rock {
	return &rock{space.Body{Pos: pos.Wrapped(), Vel: vel, Heading: heading, Layer: stars, Radius: radius}}
}

func (*rock) Update(*space.Tick, *space.Transaction) {}

func (*rock) Mass() int { return 0 }

func (*rock) Describe() string {
	return "An iron rock, worth nothing and fatal to touch.\nIt stops torpedoes, and nothing breaks it."
}

// Draw gives it two outlines, unlike a rock that can be broken.
func (r *rock) Draw(p space.Pen) {
	var corners [9]space.Point
	for i := range corners {
		reach := r.Radius.Pixels() * (1 + 0.09*math.Sin(float64(i*i)+float64(r.Radius)))
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = point(reach*cos, reach*sin)
	}
	p.Loop(corners[:]...)
	p.Dim(0.35).Scaled(0.7).Loop(corners[:]...)
}
