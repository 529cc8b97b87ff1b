package store

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// written is a replay that the game itself stored. Only those are ever
// deleted, and in the order of this list: dates can be wrong, a friend's file
// can be copied in, and the scores can be moved away.
type written struct {
	ID     replay.Hex `json:"id"`
	Hash   replay.Hex `json:"hash"`
	Scored bool       `json:"scored,omitempty"` // it is in a table of scores
}

// recentFile lists the last replays that were written, the newest last.
var recentFile = document[[]written]{"recent", func(earlier, later []written) ([]written, error) {
	return append(earlier, later...), nil
}}

// prune adds a replay to the recent ones. It deletes the replays that are then
// neither recent nor in a table, given the score that has just dropped off one.
func (s *Store) prune(latest written, dropped *keep.Score) {
	s.queue.add(&job{lane: pruningLane, rescue: func() error { return nil }, do: func() error {
		return recentFile.change(s, func(recent []written) ([]written, error) {
			recent = append(slices.DeleteFunc(recent, func(w written) bool { return w.ID == latest.ID }), latest)
			if err := s.release(recent, dropped); err != nil {
				return nil, err
			}
			for ; len(recent) > recentGames; recent = recent[1:] {
				oldest := recent[0]
				if err := s.removeReplay(oldest.ID, func(r *replay.Replay) bool { return !oldest.Scored && r.Hash == oldest.Hash }); err != nil {
					return nil, err
				}
			}
			return recent, nil
		})
	}})
}

// release lets go of the replay of a score that is no longer in its table.
func (s *Store) release(recent []written, dropped *keep.Score) error {
	if dropped == nil {
		return nil
	}
	if i := slices.IndexFunc(recent, func(w written) bool { return w.ID == dropped.ID }); i >= 0 {
		recent[i].Scored = false
		return nil
	}
	return s.removeReplay(dropped.ID, func(r *replay.Replay) bool { return r.Score == dropped.Score && r.Ticks == dropped.Ticks })
}

// removeReplay deletes a game's replay if it can be read and is unwanted.
func (s *Store) removeReplay(id replay.Hex, unwanted func(*replay.Replay) bool) error {
	r, name, err := s.findReplay(id)
	if r == nil || !unwanted(r) {
		return err
	}
	return s.files.Remove(name)
}
