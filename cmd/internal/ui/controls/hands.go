package controls

import "github.com/quarter/quarter/input"

// autoFireTicks is the time between shots while fire is held, with that assist.
const autoFireTicks = 10

// Hands turns the players' presses into each tick's buttons.
type Hands struct {
	Alone      bool // one player, who has both sets of keys
	HoldToFire bool

	latches [input.Players]input.Latch
	firing  [input.Players]int // ticks that fire has been down
}

// Press makes sure that a tick will see p.
func (h *Hands) Press(p Press) {
	if player, b := p.For(h.Alone); p.Kind == Down || p.Kind == Typed {
		h.latches[player].Press(b)
	}
}

// Forget drops presses that no tick has seen.
func (h *Hands) Forget() { h.latches = [input.Players]input.Latch{} }

// Next returns the buttons for the next tick.
func (h *Hands) Next(c *Controls) (held input.Held) {
	down := c.Down(h.Alone)
	for i := range held {
		h.firing[i]++
		if !down[i].Has(input.Fire) {
			h.firing[i] = 0
		} else if h.HoldToFire && h.firing[i]%autoFireTicks == 0 {
			h.latches[i].Press(input.Fire)
		}
		held[i] = h.latches[i].Next(down[i])
	}
	return held
}
