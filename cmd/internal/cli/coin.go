package cli

import (
	"cmp"

	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

// coinFlags choose a game.
type coinFlags struct {
	Coin   string            `placeholder:"NAME" help:"The game to start: ${coins}."`
	Seed   *uint64           `placeholder:"N" help:"The seed. The same seed gives the same rocks."`
	Option map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"One of the coin's options, such as level=2."`
}

// stamp returns the game that the flags ask for; seed is the default.
func (f coinFlags) stamp(games []catalog.Game, seed uint64) (catalog.Game, space.Stamp, error) {
	game, err := catalog.Find(games, cmp.Or(f.Coin, games[0].Name))
	if err != nil {
		return game, space.Stamp{}, usageError{err}
	}
	if f.Seed != nil {
		seed = *f.Seed
	}
	stamp, err := game.Stamp(seed, f.Option)
	if err != nil {
		return game, stamp, usageError{err}
	}
	return game, stamp, nil
}
