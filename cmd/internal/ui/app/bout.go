package app

import (
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rollback"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

const (
	// openingTicks are played before the countdown, so that there are ships to point out.
	openingTicks = 4
	// tagLasts is how long after a countdown the ships still wear their names.
	tagLasts = 3 * time.Second
)

// bout is one game in a room, as this player flies or watches it: a match or a race.
type bout struct {
	shell
	client *client.Client
	keeper *keep.Keeper
	play   session.Play
	match  *rollback.Match // the play, if it is one
	race   *rollback.Race  // likewise
	seat   int             // or protocol.Watcher
	field  field
	prefs  *preferences

	hands   controls.Hands
	covered bool // by a menu, which has the keys

	opening       int // ticks to play before the countdown
	wait, waitFor time.Duration
	flown         time.Duration // since the last countdown
	stalled       time.Duration // since the last tick, while one was due
}

func newBout(sh shell, c *client.Client, keeper *keep.Keeper, prefs *preferences) *bout {
	room := c.Room()
	b := &bout{
		shell: sh, client: c, keeper: keeper, play: c.Play(), match: c.Match(), race: c.Race(), seat: room.Seat,
		field: field{source: c.Play()}, prefs: prefs, hands: controls.Hands{Alone: true},
	}
	keeper.Begin(b.play, c.Role())
	if b.match != nil {
		b.play.OnConfirmed(func(s *session.Session) { report.Log(sh.log, s.Mix) })
	}
	if b.seat == protocol.Watcher {
		return b
	}
	b.opening = openingTicks
	b.wait, b.waitFor = takeOverCountdown, takeOverCountdown
	if played := room.Players[b.seat].Ticks; played > 0 { // the program has been reloaded
		b.opening = played - rollback.Delay
		b.resume()
	}
	return b
}

// ship returns which player of the mix this one is.
func (b *bout) ship() int {
	if b.race != nil {
		return 0
	}
	return b.seat
}

// session returns the confirmed game.
func (b *bout) session() *session.Session { return b.play.Session() }

// done reports whether this player has nothing more to fly.
func (b *bout) done() bool { return b.seat != protocol.Watcher && b.play.Over() }

func (b *bout) flies() bool { return b.seat != protocol.Watcher && !b.done() }

func (b *bout) difference() *rollback.Difference {
	if b.match == nil {
		return nil
	}
	return b.match.Difference()
}

func (b *bout) opened() bool {
	ticks := b.session().Ticks()
	if b.match != nil {
		ticks += b.match.Guessing()
	}
	return ticks >= b.opening
}

// resume gives the player a moment to find the keys.
func (b *bout) resume() {
	b.hands.Forget()
	b.wait, b.waitFor, b.flown, b.stalled = resumeCountdown, resumeCountdown, 0, 0
}

// update plays the ticks that a frame owes. A menu stops them only when nobody else is playing.
func (b *bout) update(dt time.Duration, paused, offline bool) {
	switch {
	case !b.flies() || !b.opened():
		b.advance(dt)
	case paused || offline && b.covered && b.race != nil:
	case b.wait > 0:
		b.wait -= dt
	default:
		b.flown += dt
		b.hands.HoldToFire = b.prefs.HoldToFire
		b.advance(dt)
		b.keeper.Elapse(dt)
	}
	if b.race != nil && !b.flies() {
		b.followTheLiving()
	}
}

func (b *bout) advance(dt time.Duration) {
	b.stalled += min(dt, longFrame)
	b.field.advance(dt, b.play.Speed(), b)
	if b.match != nil && b.match.Over() {
		b.ticked() // the end may be confirmed between ticks
	}
}

func (b *bout) buttons() input.Held {
	if b.covered || b.wait > 0 {
		return input.Held{}
	}
	return b.hands.Next(b.prefs.controls)
}

func (b *bout) ticked() bool {
	b.stalled = 0
	switch g, mix := b.field.source.View(); {
	case b.match != nil:
		b.mixer.Hear(g.Sounds, b.match.Sounds())
	case b.race.Followed != b.seat:
		b.mixer.Hear(g.Sounds, mix.Events())
	case b.wait <= 0 || b.opening == openingTicks: // and not while catching up
		b.hear(b.race)
	}
	return true
}

// lag is the field's, except that a game which stands still must not tremble.
func (b *bout) lag() float64 {
	if b.stalled > longFrame {
		return 0
	}
	return b.field.clock.Lag()
}

// followTheLiving turns from a racer who has finished or gone to the best who has not.
func (b *bout) followTheLiving() {
	if !b.client.Stopped(b.race.Followed) {
		return
	}
	standings := b.race.Standings()
	if i := slices.IndexFunc(standings, func(seat int) bool { return !b.client.Stopped(seat) }); i >= 0 {
		b.race.Followed = standings[i]
	}
}

// keep stores the game as far as it is known. A watcher of a race keeps the leader's.
func (b *bout) keep() {
	if b.race != nil {
		b.race.CatchUp()
		if b.seat == protocol.Watcher {
			b.race.Followed = b.race.Standings()[0]
		}
	}
	b.keeper.Leave()
}
