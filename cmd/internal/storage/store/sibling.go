package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const siblings = 9

// found is the result of looking for a file.
type found[T any] struct {
	value   T
	path    string // where it is, or where it may be written; "" if nowhere
	spoiled bool   // some file was passed over
}

// find reads the file at path. One that cannot be read may be damaged or from
// a newer version; either way it is left exactly as it is, and a sibling stands
// in for it: scores.2.json for scores.json, then scores.3.json.
func find[T any](s *Store, path string, decode func(io.Reader) (T, error)) (f found[T]) {
	ext, have := filepath.Ext(path), false
	for n := 1; n <= siblings; n++ {
		try := path
		if n > 1 {
			try = fmt.Sprintf("%s.%d%s", strings.TrimSuffix(path, ext), n, ext)
		}
		switch value, err := textfile.Read(try, decode); {
		case err == nil && !have:
			f.value, f.path, have = value, try, true
		case err == nil:
			f.spoiled = true
			s.warnOnce(try, fmt.Errorf("%s: it is not in use, now that %s can be read", try, filepath.Base(f.path)))
		case !absent(err):
			f.spoiled = true
			s.warnOnce(try, err)
		case f.path == "":
			f.path = try
		}
	}
	return f
}

// replace writes data where the file was found.
func (f found[T]) replace(name string, data []byte) error {
	if f.path == "" {
		return fmt.Errorf("%s: it cannot be read, and nor can any file that stands in for it", name)
	}
	return write(f.path, data)
}

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

func (s *Store) warnOnce(path string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.warned[path] {
		s.warned[path] = true
		s.problems = append(s.problems, fmt.Errorf("%w; it has been left as it is", err))
	}
}
