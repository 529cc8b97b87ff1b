package app

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/space"
)

const (
	racerSpot  = "racer" // its index is the seat
	boardTop   = 620.0
	boardPitch = 24.0
)

// drawRace draws the followed racer's game, with the others' ships as ghosts.
func (f *flying) drawRace(c *vector.Canvas) {
	b := f.bout
	g, followed := b.race.View()
	layers := cmp.Or(g.Ghost, g.Ships)
	for seat, p := range f.visit.room().Players {
		if seat != b.race.Followed && layers != 0 && !b.race.Done(seat) && p.Presence == protocol.Here {
			ghost := b.race.Racer(seat).Mix
			c.Layers(g, ghost, layers, b.lag(), ghostBright)
			drawTags(c, g, ghost, 0, faint, f.visit.nameOf(seat))
		}
	}
	c.Mix(g, followed, b.lag(), 1)
	if f.covered {
		return
	}
	f.drawBoard(c)
	if !b.flies() {
		drawTags(c, g, followed, 0, 1, f.visit.nameOf(b.race.Followed))
		drawHints(c, middle, toBeatY, centred(smallSize, soft), "{menu.left} {menu.right} follow another     {back} menu")
	}
}

// drawBoard lists the standings at the side.
func (f *flying) drawBoard(c *vector.Canvas) {
	const x, end = 36.0, 250.0
	race := f.bout.race
	for place, seat := range race.Standings() {
		y, style := boardTop-boardPitch*float64(place), verbatim(left(smallSize, 0.6))
		if seat == race.Followed || seat == f.bout.seat {
			style = inked(space.Player1Ink, verbatim(left(smallSize, 1)))
		}
		c.Text(x, y, style, strconv.Itoa(place+1))
		c.Text(x+24, y, style, f.visit.nameOf(seat))
		c.Text(x+84, y, style, f.visit.progressOf(seat))
		if !f.bout.flies() {
			c.MarkButton(vector.Rect{Left: x - 10, Right: end, Bottom: y - 6, Top: y - 6 + boardPitch}, racerSpot, seat)
		}
	}
}

// progressOf says how far a racer has got.
func (v *visit) progressOf(seat int) string {
	s := v.bout.race.Racer(seat)
	wave := fmt.Sprintf("%s %d", s.Game.Wave, max(s.Mix.Status().Wave, 1))
	switch presence := v.room().Players[seat].Presence; {
	case s.Mix.Phase() == space.Won:
		return clock(s.Ticks())
	case s.Mix.Phase() == space.Lost:
		return "out in " + wave
	case presence == protocol.Gone:
		return "gave up"
	case presence == protocol.Away:
		return "away"
	}
	return wave
}

// followNext moves along the standings, to a racer who is still going.
func (f *flying) followNext(by int) {
	race := f.bout.race
	going := slices.DeleteFunc(race.Standings(), f.visit.client.Stopped)
	if by != 0 && len(going) > 0 {
		race.Followed = going[(max(slices.Index(going, race.Followed), 0)+by+len(going))%len(going)]
	}
}
