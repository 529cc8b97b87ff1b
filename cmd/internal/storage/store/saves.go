package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space/game"
)

// Place is where a save is kept.
type Place string

// The places that the game fills by itself.
const (
	Continue Place = "continue" // the autosave
	Kept     Place = "kept"     // the game that a coin ended
)

// Slots are the places that the player fills.
var Slots = []Place{"slot1", "slot2", "slot3"}

func (s *Store) savePath(p Place) string {
	return filepath.Join(s.dataDir, "saves", string(p)+".qsave")
}

func (s *Store) findSave(p Place) found[*replay.Replay] {
	return find(s, s.savePath(p), func(r io.Reader) (*replay.Replay, error) {
		save, err := replay.Decode(r)
		if err == nil {
			err = session.CheckSave(s.games, save)
		}
		return save, err
	})
}

// Saved returns the save in a place, or nil, and whether an unreadable file is
// there too. What was offered in this run comes from memory, so Continue and
// undo work even on a disk that cannot be written.
func (s *Store) Saved(p Place) (save *replay.Replay, spoiled bool) {
	if save, known := s.offered[p]; known {
		return save, false
	}
	s.Wait()
	f := s.findSave(p)
	return f.value, f.spoiled
}

// Put saves a game in a slot, and waits to say whether it worked.
func (s *Store) Put(p Place, save *replay.Replay) error {
	s.Wait()
	if err := s.writeSave(s.findSave(p), p, save); err != nil {
		return fmt.Errorf("could not write %w", err)
	}
	return nil
}

func (s *Store) writeSave(at found[*replay.Replay], p Place, save *replay.Replay) error {
	data, err := replay.Encode(save)
	if err != nil {
		return textfile.WithPath(s.savePath(p), err)
	}
	return at.replace(s.savePath(p), data)
}

// replaces is the rule for Offer: a game that has not scored never takes the
// place of another that has. Points in a game with no table are only practice.
func (s *Store) replaces(g *replay.Replay, scored bool, old *replay.Replay) bool {
	counts := func(r *replay.Replay) bool {
		g, _ := game.Find(s.games, r.Coin.Name)
		return r.Score > 0 && g.Ranking != game.Unranked
	}
	return scored && counts(g) || old == nil || !counts(old) || old.ID == g.ID
}

// Accepts reports whether Offer would take a game.
func (s *Store) Accepts(p Place, g *replay.Replay, scored bool) bool {
	s.offered[p], _ = s.Saved(p) // so that the next restart need not wait for the disk
	return s.replaces(g, scored, s.offered[p])
}

// Offer saves a game as Continue or Kept, unless that would lose a better one.
// scored says that the player has added to its score, and not only loaded it.
func (s *Store) Offer(p Place, save *replay.Replay, scored bool) {
	if !s.Accepts(p, save, scored) {
		return
	}
	save = new(*save) // as in KeepReplay
	s.offered[p] = save
	s.later(func() error {
		if at := s.findSave(p); s.replaces(save, scored, at.value) { // another copy of the game may have been here
			return s.writeSave(at, p, save)
		}
		return nil
	})
}

// Withdraw empties a place if it holds the game with that id.
func (s *Store) Withdraw(p Place, id replay.Hex) {
	if save := s.offered[p]; save != nil && save.ID == id {
		s.offered[p] = nil
	}
	s.later(func() error {
		if at := s.findSave(p); at.value != nil && at.value.ID == id {
			return textfile.WithPath(at.path, os.Remove(at.path))
		}
		return nil
	})
}
