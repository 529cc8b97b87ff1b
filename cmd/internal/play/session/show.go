package session

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Show is a Source that takes no buttons and is not recorded.
type Show struct {
	game  game.Game
	mix   *space.Mix
	pilot game.Pilot
	held  input.Held
}

// Attract returns the show behind the title, on the tick of its coin.
func Attract(g game.Game, seed uint64) *Show {
	s := &Show{game: g, mix: space.NewMix()}
	if g.Pilot != nil {
		s.pilot = g.Pilot(0, game.Novice) // the best would leave the sky empty
	}
	if g.Attract != nil {
		s.mix.Insert(g.Attract(space.Coin{Stamp: space.Stamp{Name: "attract", Seed: seed, Rules: max(g.Rules, 1)}}))
	}
	s.mix.Step(input.Held{})
	return s
}

// View is for Source.
func (s *Show) View() (game.Game, *space.Mix) { return s.game, s.mix }

// Advance is for Source.
func (s *Show) Advance(input.Held) bool {
	if s.pilot != nil {
		s.held[0] = s.pilot(s.mix, s.held[0])
	}
	s.mix.Step(s.held)
	return true
}
