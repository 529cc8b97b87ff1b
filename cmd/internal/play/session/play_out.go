package session

import (
	"slices"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	playOutTicks = 600 // the longest that a game may take to end after its last ship
	settleTicks  = 2   // for a coin's objects to join the mix and report
)

// OutOfShips reports whether every ship has been lost, in a game that is lost with them.
func (s *Session) OutOfShips() bool {
	return s.Game.Seats != game.Rivals && s.ticks >= settleTicks && ships(s.Mix) == 0 && s.beganWithShips()
}

// PlayOut plays on, for a few seconds at most, if every ship has been lost. It
// reports whether the game is over.
func (s *Session) PlayOut() (over bool) {
	for left := playOutTicks; left > 0 && s.Mix.Phase() == space.Playing && s.OutOfShips(); left-- {
		s.Step(input.Held{})
	}
	return s.Mix.Phase() != space.Playing
}

// Ending returns a copy of the game that has been played out, or nil if that does not end it.
func (s *Session) Ending() *Session {
	state, err := s.Mix.Snapshot()
	if err != nil {
		return nil
	}
	ahead := *s
	ahead.Mix, _ = space.Restore(state) // Snapshot has refused all that Restore would
	ahead.buttons = slices.Clone(s.buttons)
	ahead.hashes = slices.Clone(s.hashes)
	ahead.Feats = Feats{counts: slices.Clone(s.Feats.counts), figures: s.Feats.figures} // a judge cannot be copied
	if !ahead.PlayOut() {
		return nil
	}
	return &ahead
}

// beganWithShips tells a game that has run out of ships from one that counts none.
func (s *Session) beganWithShips() bool {
	if s.hadShips == nil {
		again := Start(space.NewMix(), s.Game, s.Stamp)
		for range settleTicks {
			again.Step(input.Held{})
		}
		s.hadShips = new(ships(again.Mix) > 0)
	}
	return *s.hadShips
}

func ships(mix *space.Mix) (n int) {
	for _, p := range mix.Status().Players {
		n += p.Ships
	}
	return n
}
