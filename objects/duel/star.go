package duel

import (
	"math"

	"github.com/quarter/quarter/objects/internal/layer"
	"github.com/quarter/quarter/objects/internal/pilot"
	"github.com/quarter/quarter/space"
)

const stars = layer.Stars

const (
	starRadius = 18 * space.Px
	// gravity is the pull, in px a tick each tick, at a distance of 1 px.
	gravity = 700
)

// star sits in the middle. It pulls ships, but not torpedoes, and destroys both.
type star struct {
	space.Body
	age int
}

func init() { space.Register[star]("star") }

func newStar() *star {
	return &star{Body: space.Body{Pos: space.Centre(), Layer: stars, Radius: starRadius}}
}

// pull returns what the stars add to the velocity of a ship at pos.
func pull(t *space.Tick, pos space.Vec) (sum space.Vec) {
	const fine = 256 // extra precision, which keeps an orbit from decaying
	for o := range t.All(stars) {
		way := pos.To(space.BodyOf(o).Pos)
		r := max(way.Len(), starRadius)
		strength := gravity * fine * space.Px * space.Px / r * space.Px / r
		if body, ok := o.(pilot.Massive); ok {
			strength = strength * space.Fixed(body.Mass()) / 100
		}
		sum = sum.Add(way.Scale(strength, r*fine))
	}
	return sum
}

// orbitSpeed returns the speed of a circular orbit: the root of gravity over radius.
func orbitSpeed(radius space.Fixed) space.Fixed {
	return space.Fixed(math.Sqrt(float64(gravity * space.Px * space.Px / radius * space.Px)))
}

func (s *star) Update(*space.Tick, *space.Transaction) { s.age++ }

func (s *star) State(state space.State) { state.Look().Count("age", &s.age) }

func (*star) Describe() string {
	return "The star, worth nothing and fatal to touch.\nIt pulls ships, harder close up, but not torpedoes."
}

func (s *star) Draw(p space.Pen) {
	const rays = 14
	now := float64(s.age) - p.Lag()
	if p.Calm() {
		now = 0
	}
	p = p.In(space.FireInk)
	p.Circle(13)
	p.Dim(0.6).Circle(6)
	for i := range rays {
		flare := math.Sin(now/9 + float64(i*i))
		p.Turned(float64(i)/rays+now/1500).Dim(0.7+0.3*flare).Line(point(17, 0), point(26+5*flare, 0))
	}
}
