package session

import (
	"cmp"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Successor returns the game that an object began on the last tick, by dropping
// in a coin of one of the games. It is recorded from that coin, as if the coin
// had been inserted. Otherwise Successor returns nil: any other coin's game is
// played and recorded as a part of this one.
func (s *Session) Successor(games []game.Game) *Session {
	if s.Mix.Now() != 1 || s.ticks <= 1 {
		return nil
	}
	for _, g := range games {
		stamp := s.Mix.Stamp()
		stamp.Name, stamp.Rules = cmp.Or(stamp.Name, g.Name), max(stamp.Rules, 1) // an object may leave these out
		if stamp.Name != g.Name || g.Check(stamp) != nil {
			continue
		}
		next := Start(space.NewMix(), g, stamp)
		next.Step(input.Held{})
		if next.Mix.Hash() == s.Mix.Hash() {
			return next
		}
	}
	return nil
}
