package app

import (
	"cmp"
	"math"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
)

const (
	timelineSpot  = "timeline"
	timelineLeft  = 40.0
	timelineRight = vector.Width - 40
	timelineY     = 50.0
	mostTickMarks = 500 // of each kind
)

// timeline is a replay from left to right, with its waves and its deaths.
type timeline struct{ tape *session.Tape }

func (t timeline) place(tick int) float64 {
	return timelineLeft + (timelineRight-timelineLeft)*float64(tick)/float64(t.tape.Replay.Ticks)
}

// tickAt returns the tick that is nearest to x.
func (t timeline) tickAt(x float64) int {
	share := min(max((x-timelineLeft)/(timelineRight-timelineLeft), 0), 1)
	return max(int(math.Round(share*float64(t.tape.Replay.Ticks))), 1)
}

func (t timeline) draw(c *vector.Canvas, marked stretch) {
	const y = timelineY
	c.Mark(vector.Rect{Right: vector.Width, Bottom: y - 14, Top: y + 30}, timelineSpot, 0)
	now := t.place(t.tape.Tick)
	c.Line(timelineLeft, y, now, y, space.PlainInk, 1)
	c.Line(now, y, timelineRight, y, space.PlainInk, 0.35)
	c.Box(vector.Rect{Left: now - 3, Right: now + 3, Bottom: y - 9, Top: y + 9}, 1)
	for _, tick := range t.tape.Waves[:min(len(t.tape.Waves), mostTickMarks)] {
		c.Line(t.place(tick), y, t.place(tick), y+9, space.PlainInk, soft)
	}
	for _, tick := range t.tape.Deaths[:min(len(t.tape.Deaths), mostTickMarks)] {
		x := t.place(tick)
		c.Line(x-5, y-5, x+5, y+5, space.Player2Ink, 1)
		c.Line(x-5, y+5, x+5, y-5, space.Player2Ink, 1)
	}
	if marked.from != 0 {
		from, to := t.place(marked.from), t.place(cmp.Or(marked.to, t.tape.Tick))
		c.Line(from, y+13, from, y-13, space.Player1Ink, 1)
		c.Line(from, y-13, to, y-13, space.Player1Ink, 1)
		c.Line(to, y-13, to, y+13, space.Player1Ink, 1)
	}
}
