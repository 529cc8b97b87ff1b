package store

import (
	"context"
	"errors"
	"path"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/legacy"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// admit is the one way in for what this copy of the game has not made itself: a
// file of a backup, an old file, or a note. It returns the files to store for it,
// less those that the folder has. After an error it still returns what it could read.
func (s *Store) admit(ctx context.Context, at string, content []byte) (fresh []file, err error) {
	var found []file
	switch {
	case path.Dir(at) == factsFolder:
		var it keep.Item
		if it, err = decodeItem(at, content); err == nil {
			it.Name = keep.NameFor(content)
			found = []file{{Item: it, content: func() ([]byte, error) { return content, nil }}}
		}
	case path.Ext(at) == ".json":
		var all []keep.Facts
		all, err = legacy.Facts(at, content)
		for _, facts := range all {
			found = append(found, factsFile(facts))
		}
	default:
		found, err = s.admitRecord(ctx, at, content)
	}
	for _, f := range found {
		if !s.has(f.Item) {
			fresh = append(fresh, f)
		}
	}
	return fresh, err
}

func (s *Store) has(it keep.Item) bool {
	_, known := s.library.Item(it.Name)
	return known && s.Stored(it.Name) && !s.isPassedOver(pathOf(it))
}

// admitRecord plays whatever could give a score. If it does not play as it claims, it is kept but counts for nothing.
func (s *Store) admitRecord(ctx context.Context, at string, content []byte) ([]file, error) {
	r, err := s.recordIn(ctx, at, content)
	if err != nil {
		return nil, err
	}
	f := recordFile(r)
	if err := f.Check(); err != nil || s.has(f.Item) {
		return nil, err
	}
	if r.Own.Role == replay.Untold || r.Own.Role == replay.Played && r.Own.Ended {
		_, err = session.LoadUntil(ctx, s.games, r)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, session.ErrDisagrees):
		r.Own = replay.Own{Role: replay.Unsound, Ended: true}
		f = recordFile(r)
	case path.Dir(at) == recordsFolder: // byte for byte, with whatever a newer version has put in it
		f.content = func() ([]byte, error) { return content, nil }
	}
	return []file{f}, nil
}

func (s *Store) recordIn(ctx context.Context, at string, content []byte) (*replay.Replay, error) {
	if path.Dir(at) == recordsFolder {
		return decodeRecord(at, content)
	}
	return legacy.Record(ctx, s.games, at, content)
}

// migrate turns the old files in some folders into records and facts.
func (s *Store) migrate(folders []string) error {
	if !s.moving.TryLock() {
		return nil // it is under way
	}
	defer s.moving.Unlock()
	paths, err := s.list(folders...)
	moved := 0
	for _, at := range paths {
		if err == nil && legacy.Owns(at) && !s.isPassedOver(at) {
			err = s.migrateFile(at)
			moved++
		}
	}
	if moved > 0 {
		s.tidy()
		s.writeIndex(moved)
	}
	return err
}

// migrateFile removes an old file only when all of it is stored in the new form,
// and only if an older copy of the game has not written it again meanwhile.
func (s *Store) migrateFile(at string) error {
	content, err := s.readIfWanted(at)
	if content == nil {
		return err
	}
	fresh, err := s.admit(s.open, at, content)
	if s.open.Err() != nil {
		return s.open.Err()
	}
	if err != nil {
		s.leaveAlone(at, textfile.WithPath(s.files.Path(at), err))
	}
	for _, f := range fresh {
		if s.write(f) != nil { // it shows all the same, and the next start removes the old file
			f.origin = at
			s.put(f, func() {})
			s.passOver(at)
		}
	}
	if s.isPassedOver(at) {
		return nil
	}
	_ = s.files.Swap(at, content, nil) // if it stays, the next reading finds nothing new in it
	return nil
}
