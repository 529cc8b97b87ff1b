package duel

import "github.com/quarter/quarter/space"

// sun is a star of any mass, at any place.
type sun struct {
	star
	mass int // percent of the one star's
}

func init() { space.Register[sun]("quarter.duel/sun") }

func newSun(pos space.Vec, mass int) *sun {
	s := &sun{*newStar(), mass}
	s.Pos = pos
	return s
}

func (s *sun) Mass() int { return s.mass }

func (s *sun) State(state space.State) {
	s.star.State(state)
	space.Int(state, "mass", &s.mass, 0, 100)
}
