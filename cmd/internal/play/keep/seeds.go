package keep

import (
	"math/rand/v2"
	"time"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Seeds chooses the seed of each new game.
type Seeds struct {
	Fixed *uint64      // if set, every game has it
	Race  *space.Stamp // if set, games of its coin have its seed
}

// For returns the seed for a game that starts now. Fresh ones are short enough to pass on.
func (s Seeds) For(g game.Game, now time.Time) uint64 {
	switch {
	case s.Fixed != nil:
		return *s.Fixed
	case s.Race != nil && s.Race.Name == g.Name:
		return s.Race.Seed
	case g.Daily:
		year, month, day := now.UTC().Date()
		return uint64(year*10_000 + int(month)*100 + day)
	}
	return rand.Uint64N(1e9)
}
