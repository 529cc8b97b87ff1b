package app

import (
	"cmp"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// coins decides what is stamped on each new game's coin.
type coins struct {
	seeds   keep.Seeds
	options map[string]map[string]string // each coin's, as last played
	rules   map[string]int               // of the coins that are not played by their newest

	// A link or a ghost pins its seed for one game and that game's retries.
	firstSeed *uint64
	pinned    bool
	ghost     *session.Tape
}

func newCoins(config Config) coins {
	c := coins{
		seeds: keep.Seeds{Fixed: config.Seed}, firstSeed: config.FirstSeed, ghost: config.Ghost,
		options: map[string]map[string]string{}, rules: map[string]int{cmp.Or(config.Coin, config.Games[0].Name): config.Rules},
	}
	if c.ghost != nil {
		c.firstSeed = &c.ghost.Replay.Coin.Seed
	}
	return c
}

// next returns the stamp for a new game. With no options it has those that it last had.
func (c *coins) next(g game.Game, options map[string]string) (space.Stamp, error) {
	if options == nil {
		options = c.options[g.Name]
	}
	seed := c.seeds.For(g, time.Now())
	if c.firstSeed != nil {
		seed = *c.firstSeed
		c.pin(c.ghost)
	} else {
		c.unpin()
	}
	stamp, err := g.Stamp(seed, options)
	stamp.Rules = cmp.Or(c.rules[g.Name], stamp.Rules)
	return stamp, err
}

func (c *coins) played(s *session.Session) { c.options[s.Game.Name] = s.Stamp.Options }

func (c *coins) pin(ghost *session.Tape) {
	c.firstSeed = nil
	c.pinned = true
	c.ghost = ghost
}

func (c *coins) unpin() {
	c.pin(nil)
	c.pinned = false
}
