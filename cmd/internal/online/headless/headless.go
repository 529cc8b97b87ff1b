// Package headless is a player with no window. It enters a room, is always
// ready, flies one game in real time by a script or a pilot, and leaves.
package headless

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// Config is who plays, and for how long.
type Config struct {
	client.Config
	Script  input.Script // its first player's buttons fly this seat, if it has any
	Pilot   game.Skill   // or else the computer does, unless this is 0
	Ticks   int          // to stop at
	Players int          // to wait for, if more than two

	Entered   func(code string)      // if set, called when the room has let this player in
	Confirmed func(*session.Session) // if set, called after each confirmed tick
}

// Result is the confirmed game.
type Result struct {
	Session *session.Session
	Replay  *replay.Replay
	Theirs  *replay.Replay // the other player's, if the two have differed
	Net     report.Net
}

const (
	frame     = 4 * time.Millisecond
	voteAgain = 250 * time.Millisecond
	// linger is how long a player who has finished waits, on a sound connection, for the other's last hash.
	linger = 2 * time.Second
	// sound is the longest silence of a connection that is working.
	sound = time.Second
)

// Play returns when the game is over or cannot go on. If it has begun there is a result, even with an error.
func Play(ctx context.Context, config Config) (*Result, error) {
	p := &player{config: config}
	counted := config.Config
	counted.Dial = func() client.Conn {
		p.dials++
		return config.Dial()
	}
	p.client = client.New(counted, time.Now())
	defer p.client.Leave()
	frames := time.NewTicker(frame)
	defer frames.Stop()
	for last := time.Now(); ; {
		select {
		case <-ctx.Done():
			return p.result(), errors.New("the game was interrupted")
		case <-frames.C:
		}
		now := time.Now()
		if done, err := p.update(now, now.Sub(last)); done || err != nil {
			return p.result(), err
		}
		last = now
	}
}

type player struct {
	config  Config
	client  *client.Client
	entered bool
	dials   int
	voted   time.Time

	game        contest // nil in the lobby
	number      int     // the room's, of that game
	seat        int
	hands       hands
	clock       pace.Clock
	began, last time.Time // of the ticks that were played
	ticks       int
}

func (p *player) update(now time.Time, elapsed time.Duration) (done bool, err error) {
	c := p.client
	c.Poll(now)
	room := c.Room()
	if c.Joined() && !p.entered && p.config.Entered != nil {
		p.config.Entered(room.Code)
	}
	p.entered = c.Joined()
	p.agree(now)
	if p.game == nil && !p.begin(now) {
		return false, p.lobbyProblem()
	}
	if c.Err() != nil || room.Stage == protocol.Lobby || room.Game.Number != p.number {
		return true, p.cutShort()
	}
	if room.Stage == protocol.Playing {
		for range p.clock.Advance(elapsed, p.game.Speed()) {
			p.tick(now)
		}
		c.Flush()
	}
	if !p.game.Over(room) {
		return false, p.game.Problem(room)
	}
	// The other player may still lack this one's last buttons, or have a hash to compare.
	everyoneHere := c.Silence(now) < sound && !slices.ContainsFunc(room.Players, isAway)
	done = p.game.Settled(room) && c.Silence(now) < sound || everyoneHere && now.Sub(p.last) > linger
	if !done {
		return false, nil
	}
	return true, p.game.Problem(room)
}

func isAway(p protocol.Player) bool { return p.Presence == protocol.Away }

// agree is ready whenever that is asked: to start, and to go on after a pause.
func (p *player) agree(now time.Time) {
	room := p.client.Room()
	asked := room.Stage == protocol.Paused || room.Stage == protocol.Lobby && p.game == nil && len(room.Players) >= p.config.Players
	if asked && room.Seat != protocol.Watcher && !room.Players[room.Seat].Vote.Ready && now.Sub(p.voted) > voteAgain {
		p.voted = now
		p.client.Vote(true, false)
	}
}

// lobbyProblem has a guest who cannot play give up. The host waits for another.
func (p *player) lobbyProblem() error {
	if p.client.Err() != nil || !p.entered || p.config.Open != nil {
		return p.client.Err()
	}
	if len(p.client.Room().Players) < input.Players {
		return errors.New("the host has left the room")
	}
	return p.client.Unplayable()
}

func (p *player) begin(now time.Time) bool {
	room := p.client.Room()
	ship := room.Seat
	if m := p.client.Match(); m != nil {
		m.Limit, m.Confirmed, p.game = p.config.Ticks, p.config.Confirmed, match{m}
	} else if r := p.client.Race(); r != nil {
		r.Limit, r.Confirmed, p.game, ship = p.config.Ticks, p.config.Confirmed, race{r, room.Players, room.Seat}, 0
	} else {
		return false
	}
	g, _ := p.game.View()
	p.number, p.seat, p.began, p.last, p.dials = room.Game.Number, room.Seat, now, now, 0
	if room.Seat != protocol.Watcher {
		p.hands = newHands(p.config, g, ship, p.game.Delay())
	}
	return true
}

func (p *player) tick(now time.Time) {
	_, mix := p.game.View()
	if p.game.Advance(input.Held{p.hands.hold(mix)}) {
		p.hands.played()
		p.ticks, p.last = p.ticks+1, now
	}
}

// cutShort plays what is known of a game that the room no longer has, which may be all of it.
func (p *player) cutShort() error {
	if p.game.Finish() {
		return p.game.Problem(&protocol.Room{})
	}
	return cmp.Or(p.client.Err(), errors.New("the host has ended the game"))
}

func (p *player) result() *Result {
	if p.game == nil {
		return nil
	}
	c := p.client
	r := &Result{Net: report.Net{
		Player: p.seat + 1, Seconds: p.last.Sub(p.began).Round(time.Millisecond).Seconds(), Ticks: p.ticks,
		Trip: int(c.Trip().Milliseconds()), Sent: c.BytesSent, Received: c.BytesReceived, Rejoins: p.dials,
	}}
	p.game.Describe(r, p.hands.pilot != nil)
	return r
}
