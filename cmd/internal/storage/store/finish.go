package store

import (
	"cmp"
	"errors"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space"
)

// Finish stores a game that has ended: its replay, and its score if it has one.
// Only when both are safe are its autosaves withdrawn.
func (s *Store) Finish(r *replay.Replay, score *keep.Score) {
	s.ended = append(s.ended, r)
	withdraw := s.changeSaves(func(saves keep.Saves) { saves.Withdraw(r) }, func() {
		s.ended = slices.DeleteFunc(s.ended, func(other *replay.Replay) bool { return other == r })
	})

	// The jobs run one at a time, so they can share these.
	var id replay.Hex
	var dropped *keep.Score
	awaited := 1
	findID := func() (_ replay.Hex, err error) {
		if id == 0 {
			id, err = s.finishedID(r)
		}
		return id, err
	}
	stored := func() {
		awaited--
		if awaited == 0 {
			s.queue.add(withdraw)
			s.prune(written{id, r.Hash, score != nil}, dropped)
		}
	}

	if score != nil {
		awaited++
	}
	s.storeReplay(r, func() error {
		if _, err := findID(); err != nil {
			return err
		}
		err := s.writeReplay(id, r)
		if err == nil || errors.As(err, new(hopeless)) {
			stored()
		}
		return err
	})
	if score != nil {
		s.addScore(*score, findID, func(out *keep.Score) {
			dropped = out
			stored()
		})
	}
}

// finishedID returns the id to store a finished game under. It is the game's
// own, unless two copies went on from one autosave and the other ended first.
func (s *Store) finishedID(r *replay.Replay) (replay.Hex, error) {
	twin, _, err := s.findReplay(r.ID)
	if err != nil {
		return 0, err
	}
	if twin == nil || twin.Phase == space.Playing {
		return r.ID, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.renamed[r.ID] = replay.NewID()
	return s.renamed[r.ID], nil
}

// storedID returns what finishedID did for a game.
func (s *Store) storedID(id replay.Hex) replay.Hex {
	s.mu.Lock()
	defer s.mu.Unlock()
	return cmp.Or(s.renamed[id], id)
}
