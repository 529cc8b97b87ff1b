package screens

import (
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rollback"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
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
	match  *rollback.Match
	race   *rollback.Race
	number int
	seat   int // or protocol.Watcher
	field  field
	prefs  *preferences

	hands   controls.Hands
	covered bool // by a menu, which has the keys
	alone   bool // the computer has the other ship

	opening       int // ticks to play before the countdown
	wait, waitFor time.Duration
	flown         time.Duration // since the last countdown
	stalled       time.Duration // since the last tick, while one was due

	store        keep.Store
	kept         *keep.Shared // nil for a watcher
	stored, both bool         // the game; and the other player's record of it, after a difference
}

func newBout(sh shell, match *rollback.Match, race *rollback.Race, room *protocol.Room, store keep.Store, prefs *preferences) *bout {
	b := &bout{
		shell: sh, match: match, race: race, number: room.Game.Number, seat: room.Seat,
		prefs: prefs, store: store, hands: controls.Hands{Alone: true},
	}
	if match != nil {
		b.field.source = match
		match.Confirmed = func(s *session.Session) { report.Log(sh.log, s.Mix) }
	} else {
		b.field.source = race
	}
	if b.seat == protocol.Watcher {
		return b
	}
	b.kept, b.opening = keep.NewShared(store, b.session(), b.ship()), openingTicks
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

// racer returns the seat whose race is kept: the player's own, or for a watcher the leader's.
func (b *bout) racer() int {
	if b.seat == protocol.Watcher {
		return b.race.Standings()[0]
	}
	return b.seat
}

// session returns the confirmed game.
func (b *bout) session() *session.Session {
	if b.match != nil {
		return b.match.Session()
	}
	return b.race.Racer(b.racer())
}

func (b *bout) replay() *replay.Replay {
	if b.match != nil {
		return b.match.Replay()
	}
	return b.race.Replay(b.racer())
}

// done reports whether the game that is kept has ended.
func (b *bout) done() bool {
	if b.match != nil {
		return b.match.Over()
	}
	return b.seat != protocol.Watcher && b.race.Done(b.seat)
}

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

func (b *bout) goOnAlone() {
	b.alone = true
	b.match.GoOnAlone()
}

// update plays the ticks that a frame owes. A menu stops them only when nobody else is playing.
func (b *bout) update(dt time.Duration, paused, offline bool) {
	switch {
	case !b.flies() || !b.opened():
		b.advance(dt)
	case paused || offline && b.covered && (b.alone || b.race != nil):
	case b.wait > 0:
		b.wait -= dt
	default:
		b.flown += dt
		b.hands.HoldToFire = b.prefs.HoldToFire
		b.session().Marks.Assisted = b.session().Marks.Assisted || b.prefs.HoldToFire
		b.advance(dt)
	}
	if b.kept != nil {
		b.kept.Follow()
		b.announceMedals(b.kept)
	}
	if b.race != nil && !b.flies() {
		b.followTheLiving()
	}
}

func (b *bout) advance(dt time.Duration) {
	b.stalled += min(dt, longFrame)
	if b.race != nil {
		b.field.advance(dt, 1, b)
		return
	}
	b.field.advance(dt, b.match.Speed(), b)
	if b.match.Over() {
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

// followTheLiving turns from a race that has ended to the best that has not.
func (b *bout) followTheLiving() {
	if !b.race.Done(b.race.Followed) {
		return
	}
	standings := b.race.Standings()
	if i := slices.IndexFunc(standings, func(seat int) bool { return !b.race.Done(seat) }); i >= 0 {
		b.race.Followed = standings[i]
	}
}

// keepSoFar stores the replay of a game that goes on, for a page that may be closed without warning.
func (b *bout) keepSoFar() {
	if r := b.replay(); !b.stored && !b.done() && b.kept != nil && keep.WorthKeeping(r) {
		b.store.KeepReplay(r)
	}
}

// keep stores the game, once. A watcher has only its replay, and so has a game that differed.
func (b *bout) keep(initials string) {
	differs := b.difference() != nil
	if differs && !b.both {
		b.both = true
		b.store.KeepReplay(b.match.TheirReplay())
	}
	if b.stored {
		return
	}
	b.stored = true
	switch r := b.replay(); {
	case b.kept != nil && !differs:
		b.kept.Close(r, initials)
	case differs || keep.WorthKeeping(r):
		b.store.KeepReplay(r)
	}
}
