package cli

import (
	"cmp"
	"fmt"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// coinFlags choose a game.
type coinFlags struct {
	Coin   string            `placeholder:"NAME" help:"The game to start: ${coins}."`
	Seed   *uint64           `placeholder:"N" help:"The seed. The same seed gives the same rocks."`
	Option map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"One of the coin's options, such as level=2."`
	Rules  *int              `placeholder:"N" help:"Play the coin by an earlier version of its rules."`
}

func (f coinFlags) given() bool {
	return f.Coin != "" || f.Seed != nil || len(f.Option) > 0 || f.Rules != nil
}

// stamp returns the game that the flags ask for; seed is the default.
func (f coinFlags) stamp(games []game.Game, seed uint64) (game.Game, space.Stamp, error) {
	g, err := game.Find(games, cmp.Or(f.Coin, games[0].Name))
	if err != nil {
		return g, space.Stamp{}, usageError{err}
	}
	if f.Seed != nil {
		seed = *f.Seed
	}
	stamp, err := g.Stamp(seed, f.Option)
	if err != nil {
		return g, stamp, usageError{err}
	}
	if f.Rules == nil {
		return g, stamp, nil
	}
	if *f.Rules < 1 || *f.Rules > stamp.Rules {
		return g, stamp, usageError{fmt.Errorf("--rules: %s has no version %d of its rules (the newest is %d)", g.Name, *f.Rules, stamp.Rules)}
	}
	stamp.Rules = *f.Rules
	return g, stamp, nil
}
