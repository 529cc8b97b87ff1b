package session

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space/game"
)

// Mark marks a seat, from 0, and so the game.
func (s *Session) Mark(seat int, marks replay.Marks) {
	s.Seats[seat].Marks = s.Seats[seat].Marks.With(marks)
	s.Marks = s.Marks.With(marks)
}

// MarkOwn marks the seat or the seats that are flown from here.
func (s *Session) MarkOwn(marks replay.Marks) {
	for seat := range s.Seats {
		if own := s.OwnSeat(); own == 0 || own == seat+1 {
			s.Mark(seat, marks)
		}
	}
}

// OwnMarks returns the marks that count against the player.
func (s *Session) OwnMarks() replay.Marks {
	return replay.Header{Marks: s.Marks, Seats: s.Seats, Own: replay.Own{Seat: s.Own}}.OwnMarks()
}

// OwnSeat returns the player's seat, from 1, or 0 if two people are playing here.
func (s *Session) OwnSeat() int {
	if s.Own == 0 && !s.SeatsTwo() {
		return 1
	}
	return s.Own
}

// SeatsTwo reports whether the game, with its options, is one for two people.
func (s *Session) SeatsTwo() bool {
	return s.Game.Seats != game.Alone && !slices.ContainsFunc(s.Game.Options, func(o game.Option) bool {
		choice, _ := o.Chosen(s.Stamp)
		return choice.Alone || choice.Pilot > 0
	})
}

// Shared reports whether the game's other seat is, or was, someone's at another computer.
func (s *Session) Shared() bool { return s.Own > 0 && s.SeatsTwo() }

// Alone reports whether one person is playing here, and so has both sets of keys.
func (s *Session) Alone() bool { return s.OwnSeat() > 0 }

// Out reports whether the player has no ship left, while the computer plays on as their partner.
func (s *Session) Out() bool {
	own := s.OwnSeat() - 1
	if own < 0 || s.Game.Seats != game.Partners || s.Skills()[1-own] == 0 {
		return false
	}
	players := s.Mix.Status().Players
	return players[own].Ships == 0 && players[1-own].Ships > 0
}

// Adopt makes a new game of one from a slot, a file or a replay, which can be played from again and again.
func (s *Session) Adopt(marks replay.Marks) {
	s.ID = replay.NewID()
	s.Given = replay.Progress{Ticks: s.ticks, Score: s.Score()}
	for seat := range s.Seats {
		s.Seats[seat].Name = ""
	}
	s.MarkOwn(marks)
}
