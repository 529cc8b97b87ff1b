package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// Share stores a file for the player to send on, made in the background, and
// calls stored with its path at a later Poll. It replaces nothing: if another
// file has the name, this one is numbered. Any goroutine may call it.
func (s *Store) Share(stem, ext string, contents func() ([]byte, error), stored func(path string)) {
	contents = sync.OnceValues(contents)
	s.queue.add(&job{lane: picturesLane, do: func() error {
		data, err := contents()
		if err != nil {
			return hopeless{textfile.WithPath(s.files.Path(sharedName(stem, 1, ext)), err)}
		}
		return s.locked(func() error {
			name, err := s.nameToShare(stem, ext, data)
			if err == nil {
				err = s.files.Write(name, data)
			}
			if err == nil {
				s.tell(func() { stored(s.files.Path(name)) })
			}
			return err
		})
	}})
}

func sharedName(stem string, n int, ext string) string {
	if n > 1 {
		stem = fmt.Sprintf("%s-%d", stem, n)
	}
	return files.Shared + "/" + stem + ext
}

// nameToShare returns the first name that is free, or holds the same already.
func (s *Store) nameToShare(stem, ext string, data []byte) (string, error) {
	entries, err := s.files.List(files.Shared)
	if err != nil {
		return "", err
	}
	for n := 1; n <= len(entries); n++ {
		name := sharedName(stem, n, ext)
		old, err := s.files.Read(name, len(data))
		switch {
		case errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(old, data):
			return name, nil
		case err != nil && !lasting(err):
			return "", err
		}
	}
	return sharedName(stem, len(entries)+1, ext), nil
}
