package viewer

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
)

const mostTickMarks = 500 // of each kind

// drawTimeline draws the replay from left to right, with its waves and its deaths, under a line that says where it stands.
func (v *viewer) drawTimeline(c *vector.Canvas, at vector.Rect, size kit.Sizes) {
	place := func(tick int) float64 { return at.Left + at.Width()*float64(tick)/float64(v.tape.Replay.Ticks) }
	y, now := at.Bottom+15, place(v.tape.Tick)
	c.Line(at.Left, y, now, y, space.PlainInk, 1)
	c.Line(now, y, at.Right, y, space.PlainInk, 0.35)
	c.Box(vector.Rect{Left: now - 3, Right: now + 3, Bottom: y - 9, Top: y + 9}, space.PlainInk, 1)
	for _, tick := range v.tape.Waves[:min(len(v.tape.Waves), mostTickMarks)] {
		c.Line(place(tick), y, place(tick), y+9, space.PlainInk, kit.Soft)
	}
	for _, tick := range v.tape.Deaths[:min(len(v.tape.Deaths), mostTickMarks)] {
		x := place(tick)
		c.Line(x-5, y-5, x+5, y+5, space.Player2Ink, 1)
		c.Line(x-5, y+5, x+5, y-5, space.Player2Ink, 1)
	}
	if v.marked.from != 0 {
		from, to := place(v.marked.from), place(cmp.Or(v.marked.to, v.tape.Tick))
		c.Line(from, y+13, from, y-13, space.Player1Ink, 1)
		c.Line(from, y-13, to, y-13, space.Player1Ink, 1)
		c.Line(to, y-13, to, y+13, space.Player1Ink, 1)
	}
	v.drawStatus(c, at, size[kit.Small])
}

func (v *viewer) drawStatus(c *vector.Canvas, at vector.Rect, size float64) {
	state := speeds[v.speed].name
	if v.stopped() {
		state = "paused"
	}
	y := at.Top - 1.1*size
	c.Text(at.Left, y, kit.Left(size, 1), words.Clock(v.tape.Tick)+" / "+words.RoughClock(v.tape.Replay.Ticks)+"   "+state)
	if at.Width() > 64*size {
		v.drawButtons(c, at.Right, y, size)
	}
}

// drawButtons lights up what each player was holding.
func (v *viewer) drawButtons(c *vector.Canvas, edge, y, size float64) {
	for player, tally := range v.tape.Mix.Status().Players {
		x := edge
		for _, k := range slices.Backward(controls.FlightButtons) {
			style, label := kit.Inked(space.PlayerInk(player), kit.Right(size, 0.3)), v.tape.Game.Label(k.Button)
			if v.tape.Held[player].Has(k.Button) {
				style.Bright = 1
			}
			if tally.InGame {
				c.Text(x, y+24*float64(player), style, label)
			}
			x -= c.Measure(style, label) + 18
		}
	}
}
