package space

import "github.com/quarter/quarter/input"

// Stamp is what is written on a coin. With the buttons of each tick it is the
// whole of a game.
type Stamp struct {
	Name    string            `json:"name"`
	Seed    uint64            `json:"seed,string"`
	Rules   int               `json:"rules"` // the version of the game's rules to play by
	Options map[string]string `json:"options,omitempty"`
}

// Coin is embedded, in place of a Body, by an object that starts a game. That
// object's Update calls Start and then adds whatever the game is made of.
type Coin struct {
	Body
	Stamp Stamp
}

// Start ends whatever was going on. It flags the clear, and restarts the clock,
// the ids, the generator, the events and the memory of held buttons.
func (c *Coin) Start(t *Tick, tx *Transaction) {
	tx.Clear()
	m := t.world()
	m.stamp, m.phase = c.Stamp, Playing
	m.now, m.lastID, m.rand = 1, 0, Rand(c.Stamp.Seed)
	m.held, m.wasHeld = input.Held{}, input.Held{}
	m.events, m.heard = m.events[:0], m.heard[:0]
	t.Emit(Event{Kind: CoinDropped, Pos: Centre(), Text: c.Stamp.Name})
}
