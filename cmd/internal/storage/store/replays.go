package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space"
)

const (
	replaysFolder = "replays"
	replayExt     = ".qreplay"
	recentGames   = 20
	maxStandIns   = 9
)

func replayName(id replay.Hex, n int) string {
	return replaysFolder + "/" + withNumber(id.String(), n, replayExt)
}

// ReplayPath returns the file for a game's replay.
func (s *Store) ReplayPath(id replay.Hex) string { return s.files.Path(replayName(id, 1)) }

// findReplay returns a game's replay, or nil, and the file that it is or may be written in.
func (s *Store) findReplay(id replay.Hex) (r *replay.Replay, name string, _ error) {
	for n := 1; n <= maxStandIns; n++ {
		name = replayName(id, n)
		file, err := s.files.Read(name, replay.MaxFile)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, name, nil
		case err == nil:
			r, err = replay.Decode(bytes.NewReader(file))
			err = textfile.WithPath(s.files.Path(name), err)
		case !lasting(err):
			return nil, "", err
		}
		if err == nil {
			return r, name, nil
		}
		s.warnOnce(name, err)
	}
	return nil, replayName(replay.NewID(), 1), nil
}

// Replay reads the replay of a game. It waits for the files, and any goroutine may call it.
func (s *Store) Replay(id replay.Hex) (*replay.Replay, error) {
	s.mu.Lock()
	r := s.unwritten[id]
	s.mu.Unlock()
	if r != nil {
		return r, nil
	}
	r, _, err := s.findReplay(id)
	if r == nil && err == nil {
		err = textfile.WithPath(s.ReplayPath(id), errors.New("the replay is missing or cannot be read"))
	}
	return r, err
}

// Recent reads the last games, newest first. It waits for the files, and any goroutine may call it.
func (s *Store) Recent() (games []replay.Header, _ error) {
	s.mu.Lock()
	when := map[replay.Hex]time.Time{}
	for id := range s.unwritten {
		when[id] = time.Now()
	}
	s.mu.Unlock()
	entries, err := s.files.List(replaysFolder)
	for _, e := range entries {
		var id replay.Hex
		if id.UnmarshalText([]byte(strings.TrimSuffix(e.Name, replayExt))) != nil || e.Name != id.String()+replayExt {
			continue // a file with another name is the player's own
		}
		if time.Until(e.Written) > time.Minute { // from a wrong clock, and no newer for that
			e.Written = time.Time{}
		}
		when[id] = cmp.Or(when[id], e.Written)
	}
	ids := slices.SortedFunc(maps.Keys(when), func(a, b replay.Hex) int { return when[b].Compare(when[a]) })
	for _, id := range ids {
		if len(games) == recentGames {
			break
		}
		if r, err := s.Replay(id); err == nil {
			header := r.Header
			header.ID = id
			games = append(games, header)
		}
	}
	return games, err
}

// KeepReplay stores the replay of a game that was left before its end.
func (s *Store) KeepReplay(r *replay.Replay) {
	s.storeReplay(r, func() error {
		stored, _, err := s.findReplay(r.ID)
		if err != nil || stored != nil && stored.Phase != space.Playing {
			return err // or a copy of this game was finished before, and a score may rest on it
		}
		if err := s.writeReplay(r.ID, r); err != nil {
			return err
		}
		s.prune(written{ID: r.ID, Hash: r.Hash}, nil)
		return nil
	})
}

// storeReplay lets Replay and Recent find r until write has worked.
func (s *Store) storeReplay(r *replay.Replay, write func() error) {
	s.mu.Lock()
	s.unwritten[r.ID] = r
	s.mu.Unlock()
	s.queue.add(&job{lane: replaysLane, do: func() error {
		err := write()
		s.mu.Lock()
		defer s.mu.Unlock()
		if err == nil && s.unwritten[r.ID] == r {
			delete(s.unwritten, r.ID)
		}
		return err
	}})
}

func (s *Store) writeReplay(id replay.Hex, r *replay.Replay) error {
	_, name, err := s.findReplay(id)
	if err != nil {
		return err
	}
	named := *r
	named.ID = id
	file, err := replay.Encode(&named)
	if err != nil {
		return hopeless{textfile.WithPath(s.files.Path(name), err)}
	}
	return s.files.Write(name, file)
}
