package app

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// ready lets two players try their keys before a duel. Each lights up while it is down.
type ready struct {
	base
	game     game.Game
	controls *controls.Controls
	launcher *launcher
	tried    input.Held
}

func newReady(sh shell, g game.Game, c *controls.Controls, l *launcher) *ready {
	return &ready{base: base{shell: sh, name: "ready"}, game: g, controls: c, launcher: l}
}

func (r *ready) press(p controls.Press) {
	player, button := p.For(false)
	switch {
	case p.Kind != controls.Down:
	case button != 0:
		r.tried[player] |= button
		r.mixer.Click(false)
	case chooses(p) || p.Command == controls.Duel:
		r.stack.Cancel()
	case backsOut(p):
		r.launcher.askOptions(&r.base, r.game)
	}
}

// Resume goes to the title if the player backs out of choosing an opponent too.
func (r *ready) Resume(a answer, answered bool) {
	r.base.Resume(a, answered)
	if !answered {
		r.launcher.leave()
	}
}

func (r *ready) draw(c *vector.Canvas) {
	if r.covered {
		return
	}
	top := panel(c, 760, 470, "TRY YOUR KEYS", "{confirm} start      {back} choose another opponent")
	down := r.controls.Down(false)
	for player, x := range [...]float64{middle - 220, middle + 220} {
		style := centred(20, 1)
		style.Ink = space.PlayerInk(player)
		c.Text(x, top-10, style, [...]string{"PLAYER 1", "PLAYER 2"}[player])
		for i, k := range controls.FlightButtons {
			y := top - 68 - 50*float64(i)
			style.Size, style.Bright = 20, faint
			switch {
			case down[player].Has(k.Button):
				style.Size, style.Bright = 25, 1
			case r.tried[player].Has(k.Button):
				style.Bright = 0.85
			}
			c.Text(x, y+10-style.Size/2, style, k.Keys[player])
			c.Text(middle, y+2, centred(bodySize, soft), r.game.Label(k.Button))
		}
	}
}
