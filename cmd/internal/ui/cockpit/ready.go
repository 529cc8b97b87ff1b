package cockpit

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// ready lets two players try their keys before a duel. Each lights up while it is down.
type ready struct {
	kit.Base
	game           game.Game
	another, leave func()
	tried          input.Held
}

// NewReady returns that screen. another asks for another opponent, and leave follows if the player backs out of that too.
func NewReady(sh *kit.Shell, g game.Game, another, leave func()) kit.Screen {
	return &ready{Base: sh.Screen("ready"), game: g, another: another, leave: leave}
}

func (r *ready) Page() kit.Page {
	page := kit.Page{Heading: "TRY YOUR KEYS", Back: r.another, BackHint: "choose another opponent"}
	if r.Controls.OnTouch() {
		page.Heading = "TWO PLAYERS"
		page.Body = []kit.Block{kit.Text{Words: "The second ship needs a keyboard or a gamepad."}}
		page.Rows = []kit.Row{{Label: "Choose another opponent", Do: r.another}, {Label: "Start", Do: r.Stack.Cancel}}
		return page
	}
	page.Body = []kit.Block{kit.Picture{Name: "Each player's keys, which light up when they are pressed", Shape: 2, Most: 310, Stretches: true, Draw: r.drawKeys}}
	page.Actions = []kit.Action{{Key: "confirm", Label: "start", Do: r.Stack.Cancel}}
	page.Keys = r.press
	return page
}

func (r *ready) press(p controls.Press) (taken bool) {
	switch player, button := p.For(false); {
	case p.Kind != controls.Down:
	case button != 0:
		r.tried[player] |= button
		r.Mixer.Click(false)
	case p.Command == controls.Duel, p.Command == controls.Start:
		r.Stack.Cancel()
	default:
		return false
	}
	return true
}

func (r *ready) Resume(a kit.Answer, answered bool) {
	r.Base.Resume(a, answered)
	if !answered {
		r.leave()
	}
}

func (r *ready) drawKeys(c *vector.Canvas, at vector.Rect, size kit.Sizes) {
	pitch, down := at.Height()/6, r.Controls.Down(false)
	for i, k := range controls.FlightButtons {
		x, _ := at.Centre()
		c.Text(x, at.Top-pitch*(float64(i)+1.7), kit.Centred(size[kit.Body], kit.Soft), r.game.Label(k.Button))
	}
	for player, share := range [...]float64{0.16, 0.84} {
		x, style := at.Left+share*at.Width(), kit.WithKeys(kit.Inked(space.PlayerInk(player), kit.Centred(size[kit.Item], 1)))
		c.Text(x, at.Top-0.7*pitch, style, [...]string{"{p1}", "{p2}"}[player])
		for i, k := range controls.FlightButtons {
			style.Size, style.Bright = size[kit.Item], kit.Faint
			switch {
			case down[player].Has(k.Button):
				style.Size, style.Bright = 1.25*style.Size, 1
			case r.tried[player].Has(k.Button):
				style.Bright = 0.85
			}
			c.Text(x, at.Top-pitch*(float64(i)+1.7), style, k.Keys[player])
		}
	}
}
