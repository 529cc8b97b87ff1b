package headless

import (
	"fmt"
	"slices"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rollback"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
)

// contest is a match or a race.
type contest interface {
	session.Source
	Speed() float64
	Delay() int // ticks before a button acts
	// Over reports whether there is nothing more to play, and Settled whether there is nothing more to hear.
	Over(*protocol.Room) bool
	Settled(*protocol.Room) bool
	Problem(*protocol.Room) error
	// Finish plays what is known, and reports whether this player's game is whole.
	Finish() bool
	Describe(r *Result, piloted bool)
}

// spent reports whether a player has gone, and all the buttons that they left have been played.
func spent(p protocol.Player, s *session.Session) bool {
	return p.Presence == protocol.Gone && s.Ticks() >= p.Ticks
}

type match struct{ *rollback.Match }

func (m match) Delay() int { return rollback.Delay }

func (m match) Over(*protocol.Room) bool { return m.Match.Over() }

func (m match) Settled(room *protocol.Room) bool {
	return m.Compared() || slices.ContainsFunc(room.Players, func(p protocol.Player) bool { return p.Presence == protocol.Gone })
}

func (m match) Problem(room *protocol.Room) error {
	if d := m.Difference(); d != nil {
		return d
	}
	lost := slices.IndexFunc(room.Players, func(p protocol.Player) bool { return spent(p, m.Session()) })
	if lost >= 0 && !m.Match.Over() {
		return fmt.Errorf("player %d has left or lost their connection, so the game ends at tick %d", lost+1, m.Session().Ticks())
	}
	return nil
}

func (m match) Finish() bool {
	for moving := true; moving && m.Behind() > 0; {
		moving = m.Advance(input.Held{})
	}
	return m.Match.Over()
}

// Describe does not mark a pilot's game, since both players are to have the same replay.
func (m match) Describe(r *Result, _ bool) {
	r.Session, r.Replay = m.Session(), m.Replay()
	r.Net.Stalls, r.Net.Rollbacks, r.Net.Replayed = m.Figures.Stalls, m.Figures.Rollbacks, m.Figures.Replayed
	if m.Difference() != nil {
		r.Theirs = m.TheirReplay()
	}
}

type race struct {
	*rollback.Race
	racers []protocol.Player // as they were at the start
	seat   int
}

func (r race) Speed() float64 { return 1 }

func (r race) Delay() int { return 0 }

func (r race) Over(room *protocol.Room) bool {
	for seat, p := range room.Players {
		if !r.Done(seat) && !spent(p, r.Racer(seat)) {
			return false
		}
	}
	return true
}

func (r race) Settled(*protocol.Room) bool { return true }

// Problem is nil, since a race goes on without those who leave it.
func (r race) Problem(*protocol.Room) error { return nil }

func (r race) Finish() bool {
	for moving := r.seat == protocol.Watcher; moving; {
		moving = r.Advance(input.Held{})
	}
	return r.Done(r.Followed)
}

func (r race) Describe(result *Result, piloted bool) {
	result.Session = r.Racer(r.Followed)
	result.Session.Marks.Computer = piloted
	result.Replay = r.Replay(r.Followed)
	for _, seat := range r.Standings() {
		s := r.Racer(seat)
		result.Net.Standings = append(result.Net.Standings, report.Racer{
			Player: seat + 1, Name: r.racers[seat].Name, Tick: s.Ticks(), Hash: replay.Hex(s.Mix.Hash()).String(),
			Phase: s.Mix.Phase(), Wave: s.Mix.Status().Wave, Score: s.Score(),
		})
	}
}
