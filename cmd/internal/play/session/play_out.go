package session

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	playOutTicks = 600 // the longest that a game may take to end after its last ship
	settleTicks  = 2   // for a coin's objects to join the mix and report
)

// PlayOut plays on, for a few seconds at most, if every ship has been lost. It
// reports whether the game is over.
func (s *Session) PlayOut() (over bool) {
	if s.Game.Seats != game.Rivals && ships(s.Mix) == 0 && s.beganWithShips() {
		for left := playOutTicks; left > 0 && s.Mix.Phase() == space.Playing && ships(s.Mix) == 0; left-- {
			s.Step(input.Held{})
		}
	}
	return s.Mix.Phase() != space.Playing
}

// beganWithShips tells a game that has run out of ships from one that counts none.
func (s *Session) beganWithShips() bool {
	again := Start(space.NewMix(), s.Game, s.Stamp)
	for range settleTicks {
		again.Step(input.Held{})
	}
	return ships(again.Mix) > 0
}

func ships(mix *space.Mix) (n int) {
	for _, p := range mix.Status().Players {
		n += p.Ships
	}
	return n
}
