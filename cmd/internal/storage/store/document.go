package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"

	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const (
	documentVersion = 1
	maxDocument     = 16 << 20
	maxItems        = 400_000 // bounds the memory that a file can ask for; a score has about a dozen
)

// checked is data that can tell whether it is within its limits.
type checked interface{ check() error }

// document is a JSON file that is read whole and changed under the lock.
type document[T checked] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Data    T      `json:"data"`
}

func decodeDocument[T checked](name string, r io.Reader) (none T, err error) {
	data, err := textfile.ReadAtMost(r, maxDocument)
	if err != nil {
		return none, err
	}
	if bytes.Count(data, []byte(",")) > maxItems {
		return none, fmt.Errorf("it holds more than the limit of %d values", maxItems)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return none, fmt.Errorf("it is damaged: %w", err)
	}
	var d document[T]
	err = json.Unmarshal([]byte(text), &d)
	switch {
	case d.Format == "quarter "+name && d.Version > documentVersion:
		return none, fmt.Errorf("it is from a newer version (format %d; this one reads up to %d)", d.Version, documentVersion)
	case err != nil:
		return none, fmt.Errorf("it is damaged or cut off (%.120s)", err.Error())
	case d.Format != "quarter "+name || d.Version < 1:
		return none, fmt.Errorf("it is not a Quarter %s file", name)
	}
	return d.Data, d.Data.check()
}

func findDocument[T checked](s *Store, name string) found[T] {
	return find(s, s.documentPath(name), func(r io.Reader) (T, error) { return decodeDocument[T](name, r) })
}

func (s *Store) documentPath(name string) string { return filepath.Join(s.dataDir, name+".json") }

// changeDocument reads the file again under the lock, so that what another
// copy of the game has written is kept.
func changeDocument[T checked](s *Store, name string, change func(*T)) error {
	return s.locked(s.documentPath(name), func() error {
		f := findDocument[T](s, name)
		change(&f.value)
		data, err := json.MarshalIndent(document[T]{"quarter " + name, documentVersion, f.value}, "", " ")
		if err == nil {
			_, err = decodeDocument[T](name, bytes.NewReader(data))
		}
		if err != nil {
			return textfile.WithPath(s.documentPath(name), err)
		}
		return f.replace(s.documentPath(name), append(data, '\n'))
	})
}
