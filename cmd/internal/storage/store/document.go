package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const (
	documentExt     = ".json"
	documentVersion = 1
	maxDocument     = 16 << 20
	maxItems        = 400_000 // bounds the memory that a file can ask for; a score has about a dozen
	maxObjects      = 80_000  // the same for bare ones; a score has two
)

// content is what the documents hold.
type content interface {
	[]keep.Score | keep.Profile | []written | keep.Medals | []keep.Run | draggedSize
}

// document is a kind of JSON file. It is read whole, with its stand-ins merged
// in, and changed under the lock.
type document[T content] struct {
	name string // with its folder, if it is one of a folder of its kind
	// merge returns what two files hold together, and an error for whatever in the later it had to leave out.
	merge func(earlier, later T) (T, error)
}

type envelope[T content] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Data    T      `json:"data"`
}

// kind is what the file says that it is.
func (d document[T]) kind() string {
	kind, _, _ := strings.Cut(d.name, "/")
	return kind
}

func (d document[T]) decode(data []byte) (none T, _ error) {
	if bytes.Count(data, []byte(",")) > maxItems {
		return none, fmt.Errorf("it holds more than the limit of %d values", maxItems)
	}
	if bytes.Count(data, []byte("{")) > maxObjects {
		return none, fmt.Errorf("it holds more than the limit of %d objects", maxObjects)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return none, err
	}
	var e envelope[T]
	err = json.Unmarshal([]byte(text), &e)
	switch {
	case e.Format == "quarter "+d.kind() && e.Version > documentVersion:
		return none, fmt.Errorf("it is from a newer version (format %d; this one reads up to %d)", e.Version, documentVersion)
	case err != nil:
		return none, fmt.Errorf("it is damaged or cut off (%.120s)", err.Error())
	case e.Format != "quarter "+d.kind() || e.Version < 1:
		return none, fmt.Errorf("it is not a Quarter %s file", d.kind())
	}
	return e.Data, nil
}

func (d document[T]) write(s *Store, name string, value T) error {
	data, err := json.MarshalIndent(envelope[T]{"quarter " + d.kind(), documentVersion, value}, "", " ")
	if err != nil {
		return hopeless{textfile.WithPath(s.files.Path(name), err)}
	}
	return s.files.Write(name, append(data, '\n'))
}

// readFile merges one file into value, and reports whether the file is whole.
func (d document[T]) readFile(s *Store, name string, value *T) (whole bool, _ error) {
	data, err := s.files.Read(name, maxDocument)
	switch {
	case errors.Is(err, fs.ErrNotExist): // another copy of the game has just merged it
		return true, nil
	case err == nil:
		var more T
		more, err = d.decode(data)
		if err == nil {
			*value, err = d.merge(*value, more)
		}
		err = textfile.WithPath(s.files.Path(name), err)
	case !lasting(err):
		return false, err
	}
	if err != nil {
		s.warnOnce(name, err)
	}
	return err == nil, nil
}

// read returns what the files hold, and the numbers of the whole and the damaged ones.
func (d document[T]) read(s *Store) (value T, whole, damaged []int, _ error) {
	numbers, err := s.standIns(path.Dir(d.name), documentExt)
	if err != nil {
		return value, nil, nil, err
	}
	for _, n := range numbers[path.Base(d.name)] {
		switch ok, err := d.readFile(s, withNumber(d.name, n, documentExt), &value); {
		case err != nil:
			return value, nil, nil, err
		case ok:
			whole = append(whole, n)
		default:
			damaged = append(damaged, n)
		}
	}
	return value, whole, damaged, nil
}

// change reads the files again under the lock, so that what another copy of the
// game has written is kept, and leaves one file in place of all the whole ones.
func (d document[T]) change(s *Store, change func(T) (T, error)) error {
	return s.locked(func() error {
		value, whole, damaged, err := d.read(s)
		if err == nil {
			value, err = change(value)
		}
		target := firstUsable(damaged)
		if err == nil {
			err = d.write(s, withNumber(d.name, target, documentExt), value)
		}
		if err != nil {
			return err
		}
		for _, n := range whole {
			if n != target {
				_ = s.files.Remove(withNumber(d.name, n, documentExt)) // one that stays is merged again
			}
		}
		return nil
	})
}

// rescue writes a stand-in that no other copy of the game can be using, and so needs no lock.
func (d document[T]) rescue(s *Store, value T) error {
	return d.write(s, withNumber(d.name, 1e8+rand.IntN(9e8), documentExt), value)
}
