package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space"
)

const (
	replayExt   = ".qreplay"
	recentGames = 20
)

// ReplayPath returns the file for a game's replay.
func (s *Store) ReplayPath(id replay.Hex) string {
	return filepath.Join(s.dataDir, "replays", id.String()+replayExt)
}

func (s *Store) findReplay(id replay.Hex) found[*replay.Replay] {
	return find(s, s.ReplayPath(id), replay.Decode)
}

// Replay returns the replay of a game.
func (s *Store) Replay(id replay.Hex) (*replay.Replay, error) {
	s.Wait()
	r, err := replay.ReadFile(s.ReplayPath(id))
	if err != nil {
		if sibling := s.findReplay(id).value; sibling != nil {
			return sibling, nil
		}
	}
	return r, err
}

// KeepReplay stores a game's replay, and drops those that are no longer wanted.
func (s *Store) KeepReplay(r *replay.Replay) {
	r = new(*r) // the clerk's own: the caller may go on to change the header
	s.later(func() error {
		at := s.findReplay(r.ID)
		if at.value != nil && at.value.Phase != space.Playing {
			return nil // a copy of this game was finished before, and a score may rest on it
		}
		data, err := replay.Encode(r)
		if err != nil {
			return textfile.WithPath(s.ReplayPath(r.ID), err)
		}
		if err := at.replace(s.ReplayPath(r.ID), data); err != nil {
			return err
		}
		return s.prune()
	})
}

// replayIDs lists the stored replays, newest first. Files with other names are the player's own.
func (s *Store) replayIDs() (ids []replay.Hex) {
	entries, _ := os.ReadDir(filepath.Dir(s.ReplayPath(0))) // no folder, no replays
	written := map[replay.Hex]time.Time{}
	for _, e := range entries {
		var id replay.Hex
		if id.UnmarshalText([]byte(strings.TrimSuffix(e.Name(), replayExt))) != nil || e.Name() != id.String()+replayExt {
			continue
		}
		if info, err := e.Info(); err == nil {
			ids, written[id] = append(ids, id), info.ModTime()
		}
	}
	slices.SortFunc(ids, func(a, b replay.Hex) int { return written[b].Compare(written[a]) })
	return ids
}

func (s *Store) prune() error {
	ids := s.replayIDs()
	if len(ids) <= recentGames {
		return nil
	}
	scores := findDocument[Scores](s, "scores")
	if scores.spoiled { // an unreadable table may still want its replays
		return nil
	}
	for _, id := range ids[recentGames:] {
		if scores.value.Index(id) >= 0 {
			continue
		}
		if _, err := replay.ReadFile(s.ReplayPath(id)); err == nil { // a damaged one is left alone
			if err := os.Remove(s.ReplayPath(id)); err != nil && !absent(err) {
				return textfile.WithPath(s.ReplayPath(id), err)
			}
		}
	}
	return nil
}

// Recent returns the last games, newest first.
func (s *Store) Recent() (games []replay.Header) {
	s.Wait()
	ids := s.replayIDs()
	for _, id := range ids[:min(len(ids), recentGames)] {
		if r := s.findReplay(id).value; r != nil {
			r.ID = id
			games = append(games, r.Header)
		}
	}
	return games
}
