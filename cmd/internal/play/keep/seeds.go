package keep

import (
	"math/rand/v2"
	"time"

	"github.com/quarter/quarter/space/game"
)

// Seeds chooses the seed of each new game.
type Seeds struct {
	Fixed *uint64 // if set, every game has it
}

// For returns the seed for a game that starts now. Fresh ones are short enough to pass on.
func (s Seeds) For(g game.Game, now time.Time) uint64 {
	switch {
	case s.Fixed != nil:
		return *s.Fixed
	case g.Daily:
		return seedOfDay(now)
	}
	return rand.Uint64N(1e9)
}

// seedOfDay returns the UTC date as a number, such as 20261225.
func seedOfDay(t time.Time) uint64 {
	year, month, day := t.UTC().Date()
	return uint64(year*10_000 + int(month)*100 + day)
}
