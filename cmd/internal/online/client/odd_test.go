package client

import (
	"slices"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

var games = catalog.Games()

// curious counts presses of the query button, which are not sent.
type curious struct {
	space.Coin
	asked int
}

func init() { space.Register[curious]("test.curious") }

func (c *curious) Update(t *space.Tick, tx *space.Transaction) {
	if c.ID() == 0 {
		c.Start(t, tx)
		tx.Add(c)
	}
	if t.Now() < 100 && t.Held(0).Has(input.Query) {
		c.asked++
	}
}

func (c *curious) State(s space.State) { s.Count("asked", &c.asked) }

var oddGames = []game.Game{{Name: "curious", Seats: game.Partners, Coin: func(c space.Coin) space.Object { return &curious{Coin: c} }}}

// withOtherCoin returns the stock games with co-op played by another coin, as a faulty copy of the program might.
func withOtherCoin() []game.Game {
	faulty := slices.Clone(games)
	faulty[4].Coin = games[0].Coin
	return faulty
}
