// Package rollback plays a game whose buttons come from more than one machine.
// It knows no network: buttons arrive in a [Log].
//
// A [Match] has two mixes. The confirmed one plays a tick only when every
// player's buttons for it are known; it alone is recorded, scored and ended.
// The shown one runs ahead on a guess, and is wound back when the guess was wrong.
package rollback

import (
	"errors"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Log is every seat's buttons so far, from the coin's tick.
type Log struct {
	Buttons [][]input.Buttons
	Status  []protocol.Status // each seat's latest

	// Resumed is how many of this player's own buttons the server had when they
	// connected. After a reload those must come back before any more are added.
	Resumed int
}

// NewLog returns an empty log.
func NewLog(seats int) *Log {
	return &Log{Buttons: make([][]input.Buttons, seats), Status: make([]protocol.Status, seats)}
}

// Add takes in what a seat has sent. What is known already is passed over.
func (l *Log) Add(in *protocol.Inputs) error {
	if in.Seat >= len(l.Buttons) || in.From > len(l.Buttons[in.Seat]) {
		return errors.New("some buttons are missing")
	}
	known := min(len(l.Buttons[in.Seat])-in.From, len(in.Buttons))
	l.Buttons[in.Seat], l.Status[in.Seat] = append(l.Buttons[in.Seat], in.Buttons[known:]...), in.Status
	return nil
}

func (l *Log) known(seat int) int { return len(l.Buttons[seat]) }

// catchUpTicks is the most that one call plays of a backlog, so that a late
// watcher or a reloaded page keeps its frames.
const catchUpTicks = 300

func begin(g game.Game, about protocol.Game) *session.Session {
	s := session.Start(space.NewMix(), g, about.Coin)
	s.ID = replay.Hex(about.ID)
	s.Begun = about.Started.UTC().Truncate(time.Second)
	return s
}

// Replay returns a room's game with the date that it began, so that every member's is the same.
func Replay(s *session.Session) *replay.Replay {
	r := s.Replay()
	r.Date = r.Begun
	return r
}
