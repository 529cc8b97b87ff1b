package rooms

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
)

// room is some players, their watchers, and the game that they are playing.
type room struct {
	limits Limits
	log    *slog.Logger
	code   string

	mu      sync.Mutex
	choice  protocol.Choice
	players []*player // by seat. During a game, one who has gone keeps their place
	members []*Member // every connection, the watchers' too
	stage   protocol.Stage
	round   int
	game    protocol.Game
	version int       // goes up with any change that the members should hear of
	active  time.Time // when somebody last did something
	shared  time.Time // when the round trips last were
	closed  bool
}

// player is a seat, which outlasts its connection.
type player struct {
	hello   protocol.Hello
	token   string
	member  *Member // nil while away or gone
	dropped time.Time
	gone    bool
	vote    protocol.Vote
	marks   replay.Marks // in this game

	trip, latestTrip int // as the room has been told, and as it is

	buttons []input.Buttons
	status  protocol.Status
}

func (p *player) holds(token string) bool {
	return subtle.ConstantTimeCompare([]byte(p.token), []byte(token)) == 1
}

// introduce takes a player's word for their name and their marks. A game never loses a mark.
func (p *player) introduce(self protocol.Self) {
	p.hello.Self = self
	p.marks = p.marks.With(self.Marks)
}

func (r *room) changed() {
	r.version++
	r.wakeAll()
}

// shareTrips tells the room of round trips that have changed by much. It does so seldom,
// since the whole room goes to every member, which would outweigh a race's buttons.
func (r *room) shareTrips(now time.Time) {
	const every = time.Second
	moved := func(p *player) bool { return max(p.latestTrip-p.trip, p.trip-p.latestTrip) > p.trip/4 }
	if now.Sub(r.shared) < every || !slices.ContainsFunc(r.players, moved) {
		return
	}
	for _, p := range r.players {
		p.trip = p.latestTrip
	}
	r.shared = now
	r.changed()
}

func (r *room) wakeAll() {
	for _, m := range r.members {
		m.wakeUp()
	}
}

func (r *room) watchers() (n int) {
	for _, m := range r.members {
		if m.player == nil {
			n++
		}
	}
	return n
}

func (r *room) hasFreeSeat() bool {
	return r.stage == protocol.Lobby && len(r.players) < r.choice.Seats()
}

// seatOf returns the seat that a token still has, or -1.
func (r *room) seatOf(token string) int {
	return slices.IndexFunc(r.players, func(p *player) bool { return !p.gone && p.holds(token) })
}

// emptySeatOf returns a seat that one of some tokens had, and that is away or has been given up, or -1.
func (r *room) emptySeatOf(tokens []string) int {
	return slices.IndexFunc(r.players, func(p *player) bool { return p.member == nil && slices.ContainsFunc(tokens, p.holds) })
}

func (r *room) admit(hello protocol.Hello, now time.Time) (*Member, error) {
	if r.closed {
		return nil, ErrNoRoom
	}
	m := newMember(r, hello, now)
	back := r.seatOf(hello.Token)
	if back < 0 && !hello.Watch {
		back = r.emptySeatOf(hello.Spares)
	}
	switch {
	case back >= 0:
		m.player = r.players[back]
		if old := m.player.member; old != nil {
			old.end(errors.New("this seat is now being played from another window"))
			r.drop(old, now)
		}
		m.player.member = m
		m.player.gone = false
		m.player.introduce(hello.Self)
	case r.hasFreeSeat() && !hello.Watch:
		r.seat(m)
	case r.watchers() >= r.limits.Watchers:
		return nil, fmt.Errorf("the room is full: it has its limit of %d watchers", r.limits.Watchers)
	}
	r.members = append(r.members, m)
	r.changed()
	r.log.Info("joined", "seat", m.seat(), "again", back >= 0)
	return m, nil
}

func (r *room) seat(m *Member) {
	m.player = &player{hello: m.hello, token: rand.Text(), member: m}
	r.players = append(r.players, m.player)
}

// drop takes a connection out of the room. Its seat waits for it.
func (r *room) drop(m *Member, now time.Time) {
	i := slices.Index(r.members, m)
	if i < 0 {
		return
	}
	r.members = slices.Delete(r.members, i, i+1)
	if p := m.player; p != nil {
		p.member, p.dropped, p.vote = nil, now, protocol.Vote{}
	}
	r.changed()
}

// arrange seats the lobby: those who have gone or no longer fit give way to watchers who would like to play.
func (r *room) arrange() {
	if r.stage != protocol.Lobby {
		return
	}
	r.players = slices.DeleteFunc(r.players, func(p *player) bool { return p.gone })
	for len(r.players) > r.choice.Seats() {
		last := len(r.players) - 1
		if m := r.players[last].member; m != nil {
			m.player = nil
		}
		r.players = r.players[:last]
	}
	for _, m := range r.members {
		if m.player == nil && !m.hello.Watch && r.hasFreeSeat() {
			r.seat(m)
		}
	}
}

func (r *room) waitsFor(p *player) time.Duration {
	if r.stage == protocol.Lobby && p == r.host() {
		return protocol.HostRejoinWithin
	}
	return protocol.RejoinWithin
}

// sweep reports whether the room has closed.
func (r *room) sweep(now time.Time) (closed bool) {
	for _, m := range slices.Clone(r.members) {
		if now.Sub(m.heard) > r.limits.Silence {
			m.end(ErrSilent)
			r.drop(m, now)
		}
	}
	for _, p := range r.players {
		if p.member == nil && !p.gone && now.Sub(p.dropped) > r.waitsFor(p) {
			p.gone = true
			defer r.settle(now)
		}
	}
	switch {
	case !slices.ContainsFunc(r.players, func(p *player) bool { return !p.gone }):
		r.close(errors.New("the players have all left"))
	case now.Sub(r.active) > r.limits.Idle:
		r.close(fmt.Errorf("the room has closed after %v in which nobody played", r.limits.Idle))
	}
	return r.closed
}

func (r *room) close(reason error) {
	if !r.closed {
		r.log.Info("room closed", "reason", reason.Error(), "games", r.game.Number)
	}
	for _, m := range r.members {
		m.owed = m.ended == nil
		m.end(reason)
	}
	r.closed, r.members = true, nil
}

// describe returns the room as a member is to see it.
func (r *room) describe(m *Member) *protocol.Room {
	about := &protocol.Room{
		Code: r.code, Seat: m.seat(), Choice: r.choice, Players: []protocol.Player{}, Watchers: r.watchers(),
		Stage: r.stage, Round: r.round, Game: r.game,
	}
	if m.player != nil {
		about.Token = m.player.token
	}
	if _, err := r.rules(); err != nil && r.stage == protocol.Lobby {
		about.Problem = err.Error()
	}
	for _, p := range r.players {
		presence := protocol.Here
		if p.gone {
			presence = protocol.Gone
		} else if p.member == nil {
			presence = protocol.Away
		}
		about.Players = append(about.Players, protocol.Player{
			Self: protocol.Self{Name: p.hello.Name, Marks: p.marks}, Presence: presence, Trip: p.trip, Vote: p.vote, Ticks: len(p.buttons),
		})
	}
	return about
}
