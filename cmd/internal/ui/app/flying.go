package app

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	poorTrip   = 250 // ms between the players, beyond which the game has to wait
	stallShown = 150 * time.Millisecond
	poorLasts  = 2 * time.Second // so that the warning does not flicker
	keysY      = 90
	cornerY    = 14
)

// flying shows a room's game, and gives it the player's keys. The visit runs it.
type flying struct {
	base
	visit *visit
	bout  *bout
	poor  time.Duration // left of the warning
}

func newFlying(v *visit) *flying {
	f := &flying{base: base{shell: v.shell, name: "playing"}, visit: v, bout: v.bout}
	if v.watching() {
		f.name = "watching"
	}
	return f
}

func (f *flying) Opaque() bool   { return true }
func (f *flying) still() bool    { return false }
func (f *flying) inFlight() bool { return f.bout.flies() }
func (f *flying) Enter()         { f.bout.covered = false }

func (f *flying) Pause() { f.covered, f.bout.covered = true, true }

func (f *flying) Resume(a answer, answered bool) {
	f.base.Resume(a, answered)
	f.bout.covered = false
	if !f.visit.connected() {
		f.bout.resume()
	}
}

func (f *flying) press(k controls.Press) {
	v, b := f.visit, f.bout
	pauses := k.Command == controls.Pause || k.Command == controls.Back || k.Command == controls.Start
	pauses = k.Clicked && k.Kind == controls.PointerUp || pauses && k.Kind == controls.Down && k.Button == 0
	switch across, down := arrow(k); {
	case b.race != nil && !b.flies() && k.ClickedOn(racerSpot):
		b.race.Followed = k.Spot.Index
	case pauses && b.flies() && v.connected() && !v.unheard():
		v.client.Pause()
	case pauses, k.Kind == controls.Away && !v.connected():
		f.open(v.newRoomMenu())
	case b.race != nil && !b.flies():
		f.followNext(across + down)
	case b.wait <= 0:
		b.hands.Press(k)
	}
}

func (f *flying) update(dt time.Duration) {
	f.poor -= dt
	if b := f.bout; f.visit.unheard() || b.match != nil && b.flies() && (f.trip() > poorTrip || b.stalled > stallShown) {
		f.poor = poorLasts
	}
}

// trip returns the round trip that matters, in ms: to the other player in a match, and else to the server.
func (f *flying) trip() int {
	trip := int(f.visit.client.Trip().Milliseconds())
	if b := f.bout; b.match != nil && b.seat != protocol.Watcher {
		trip += f.visit.room().Players[1-b.seat].Trip
	}
	return trip
}

func (f *flying) draw(c *vector.Canvas) {
	b := f.bout
	if b.race != nil {
		f.drawRace(c)
	} else {
		b.match.Eased(func() { f.drawMatch(c) })
	}
	if f.covered {
		return
	}
	if b.flies() && b.wait > 0 {
		drawCountdown(c, b.field.source, float64(b.wait)/float64(b.waitFor), b.ship())
	}
	f.drawConnection(c)
	if asking := f.visit.restartQuestion(); asking != "" {
		drawHints(c, middle, 660, inked(space.FireInk, centred(bodySize, 1)), asking)
	}
}

func (f *flying) drawMatch(c *vector.Canvas) {
	b := f.bout
	g, mix := b.match.View()
	c.Mix(g, mix, b.lag(), 1)
	if f.covered {
		return
	}
	x := vector.Width - 20
	for seat := range slices.Backward(f.visit.room().Players) {
		name, tag := f.visit.nameOf(seat), f.visit.nameOf(seat)
		if seat == b.seat {
			name, tag = name+" (you)", "YOU"
		}
		style := inked(space.PlayerInk(seat), verbatim(right(smallSize, soft)))
		c.Text(x, cornerY+24, style, name)
		x -= c.Measure(style, name) + 24
		if b.flown < tagLasts { // a watcher has flown nothing, and so always sees them
			drawTags(c, g, mix, seat, min((tagLasts-b.flown).Seconds(), 1), tag)
		}
	}
	if b.flies() && b.wait > 0 {
		c.Text(middle, 548, inked(space.PlayerInk(b.seat), centred(itemSize, 1)), fmt.Sprintf("You are player %d", b.seat+1))
	}
	if b.flies() && b.flown < tagLasts && g.Seats == game.Rivals { // at one keyboard, rivals try their keys first
		c.Text(middle, keysY, centred(bodySize, soft), flightKeys(g))
	}
}

// drawTags writes a name over a player's ships.
func drawTags(c *vector.Canvas, g game.Game, mix *space.Mix, player int, bright float64, name string) {
	const above = 34 // px
	for _, o := range mix.Objects() {
		if b := space.BodyOf(o); b.Layer&g.Ships != 0 && b.Player == player {
			c.Text(b.Pos.X.Pixels(), b.Pos.Y.Pixels()+above, inked(space.PlayerInk(player), verbatim(centred(smallSize, bright))), name)
		}
	}
}

func (f *flying) drawConnection(c *vector.Canvas) {
	v, style := f.visit, right(smallSize, faint)
	text := fmt.Sprintf("%d ms", f.trip())
	warning := inked(space.FireInk, right(smallSize, 1))
	switch {
	case !v.connected():
		style, text = warning, "the room has closed"
	case v.unheard():
		style, text = warning, "connecting again"
	case f.poor > 0:
		style, text = warning, "poor connection   "+text
	case v.wantsASeat():
		style, text = right(smallSize, soft), "no free seat: watching"
	case v.watching():
		style, text = right(smallSize, soft), "watching"
	case v.room().Watchers > 0:
		text = fmt.Sprintf("%d watching   %s", v.room().Watchers, text)
	}
	c.Text(vector.Width-20, cornerY, style, text)
}

// howToGetASeat is for someone who has come to play, and must watch.
func (v *visit) howToGetASeat() string {
	if v.room().Choice.Race || v.seatThatIs(protocol.Gone) >= 0 {
		return "The game began without you. You get a free seat when the host goes back to the lobby."
	}
	return "The seats are taken. You get one when a player leaves and the host goes back to the lobby."
}

// restartQuestion says who has asked to start again, or returns "".
func (v *visit) restartQuestion() string {
	var asking []string
	for seat, p := range v.room().Players {
		if p.Vote.Restart {
			asking = append(asking, v.nameOf(seat))
		}
	}
	switch {
	case len(asking) == 0 || !v.canRestart():
		return ""
	case v.vote().Restart:
		return "You have asked to start again     {restart} take it back"
	}
	return strings.Join(asking, ", ") + " would like to start again     {restart} agree"
}
