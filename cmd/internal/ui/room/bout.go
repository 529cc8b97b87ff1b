package room

import (
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rollback"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/flight"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

const (
	// openingTicks are played before the countdown, so that there are ships to point out.
	openingTicks = 4
	poorTrip     = 250 // ms between the players, beyond which the game has to wait
	stallShown   = 150 * time.Millisecond
	poorLasts    = 2 * time.Second // so that the warning does not flicker
)

// bout is one game in a room, as this player flies or watches it: a match or a race.
// The visit runs it, whatever screen is on top. It is the cockpit's flight.Company.
type bout struct {
	*flight.Flight
	visit *visit
	match *rollback.Match // the play, if it is one
	race  *rollback.Race  // likewise
	seat  int             // or protocol.Watcher

	opening int           // ticks to play before the countdown
	flown   time.Duration // since the last countdown
	stalled time.Duration // since the last tick, while one was due
	poor    time.Duration // left of the warning
}

func newBout(v *visit) *bout {
	c, room := v.client, v.room()
	b := &bout{Flight: flight.New(c.Play(), v.Keeper, v.Prefs, true), visit: v, match: c.Match(), race: c.Race(), seat: room.Seat}
	v.Keeper.Begin(b.Play, c.Role())
	b.Ship = 0 // each racer has a mix of their own
	if b.match != nil {
		b.Ship = b.seat
		b.Play.OnConfirmed(func(s *session.Session) { report.Log(v.Log, s.Mix) })
	}
	if b.seat == protocol.Watcher {
		return b
	}
	b.opening = openingTicks
	b.CountDown(flight.StartCountdown)
	if played := room.Players[b.seat].Ticks; played > 0 { // the program has been reloaded
		b.opening = played - rollback.Delay
		b.resume()
	}
	return b
}

// session returns the confirmed game.
func (b *bout) session() *session.Session { return b.Play.Session() }

// done reports whether this player has nothing more to fly.
func (b *bout) done() bool { return b.seat != protocol.Watcher && b.Play.Over() }

func (b *bout) Flies() bool { return b.seat != protocol.Watcher && !b.done() }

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
	b.CountDown(flight.ResumeCountdown)
	b.flown, b.stalled = 0, 0
}

func (b *bout) Resume() {
	if !b.visit.connected() {
		b.resume()
	}
}

// Pause stops everyone if it can, and otherwise opens a menu. Turning away stops nobody else's game.
func (b *bout) Pause(away bool) {
	switch v := b.visit; {
	case away && v.connected():
	case b.Flies() && v.connected() && !v.unheard():
		v.client.Pause()
	default:
		v.Stack.Push(v.newRoomMenu())
	}
}

func (b *bout) Update(dt time.Duration) {
	b.poor -= dt
	if b.visit.unheard() || b.match != nil && b.Flies() && (b.trip() > poorTrip || b.stalled > stallShown) {
		b.poor = poorLasts
	}
}

// trip returns the round trip that matters, in ms: to the other player in a match, and else to the server.
func (b *bout) trip() int {
	trip := int(b.visit.client.Trip().Milliseconds())
	if b.match != nil && b.seat != protocol.Watcher {
		trip += b.visit.room().Players[1-b.seat].Trip
	}
	return trip
}

// run plays the ticks that a frame owes. A menu stops them only when nobody else is playing.
func (b *bout) run(dt time.Duration) {
	switch {
	case !b.Flies() || !b.opened():
		b.advance(dt)
	case b.visit.paused() || !b.visit.connected() && b.Covered && b.race != nil:
	case b.Wait > 0:
		b.Wait -= dt
	default:
		b.flown += dt
		b.advance(dt)
		b.Keeper.Elapse(dt)
	}
	if b.race != nil && !b.Flies() && b.visit.client.Stopped(b.race.Followed) {
		b.follow(0)
	}
}

func (b *bout) advance(dt time.Duration) {
	b.stalled += min(dt, kit.LongFrame)
	b.Fly(dt, b.Play.Speed(), b.ticked)
	if b.match != nil && b.match.Over() {
		b.ticked() // the end may be confirmed between ticks
	}
}

func (b *bout) ticked() bool {
	b.stalled = 0
	switch g, mix := b.Source.View(); {
	case b.match != nil:
		b.visit.Mixer.Hear(g.Sounds, b.match.Sounds())
	case b.race.Followed != b.seat:
		b.visit.Mixer.Hear(g.Sounds, mix.Events())
	case b.Wait <= 0 || b.opening == openingTicks: // and not while catching up
		b.visit.Hear(b.race)
	}
	return true
}

// lag is the field's, except that a game which stands still must not tremble.
func (b *bout) lag() float64 {
	if b.stalled > kit.LongFrame {
		return 0
	}
	return b.Clock.Lag()
}

// keep stores the game as far as it is known. A watcher of a race keeps the leader's.
func (b *bout) keep() {
	if b.race != nil {
		b.race.CatchUp()
		if b.seat == protocol.Watcher {
			b.race.Followed = b.race.Standings()[0]
		}
	}
	b.Keeper.Leave()
}

// follow moves along the standings of the racers who are still going. From one who has stopped, it goes to the best.
func (b *bout) follow(by int) {
	if going := slices.DeleteFunc(b.race.Standings(), b.visit.client.Stopped); len(going) > 0 {
		b.race.Followed = going[(max(slices.Index(going, b.race.Followed), 0)+by+len(going))%len(going)]
	}
}

func (b *bout) Actions() []kit.Action {
	if b.race == nil || b.Flies() {
		return nil
	}
	return []kit.Action{
		{Key: "menu.left", Label: "racer ahead", Do: func() { b.follow(-1) }, Paired: true},
		{Key: "menu.right", Label: "racer behind", Do: func() { b.follow(1) }, Hint: "follow another"},
	}
}
