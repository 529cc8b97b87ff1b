package headless

import (
	"slices"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// hands hold a seat's buttons. The zero value holds none.
type hands struct {
	keys   input.ScriptReader
	pilot  game.Pilot
	held   input.Buttons
	chosen bool // held is for the tick that has yet to be played
}

// newHands reads the script ahead by the game's delay, so that each button acts on the tick that it would in a local game.
func newHands(config Config, g game.Game, ship, delay int) hands {
	h := hands{keys: config.Script.Reader()}
	for range delay {
		h.keys.Next()
	}
	scripted := slices.ContainsFunc(config.Script, func(run input.Run) bool { return run.Held[0] != 0 })
	if !scripted && config.Pilot != 0 && g.Pilot != nil {
		h.pilot = g.Pilot(ship, config.Pilot)
	}
	return h
}

// hold returns the same buttons until they have been played, since the game may have to wait.
func (h *hands) hold(mix *space.Mix) input.Buttons {
	switch {
	case h.chosen:
	case h.pilot == nil:
		held, _ := h.keys.Next()
		h.held = held[0]
	case mix.Now() > 0: // the mix is empty until the coin's tick
		h.held = h.pilot(mix, h.held)
	}
	h.chosen = true
	return h.held
}

func (h *hands) played() { h.chosen = false }
