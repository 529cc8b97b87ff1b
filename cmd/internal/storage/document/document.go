// Package document is the envelope round the game's JSON files, which says what a file is and its version.
package document

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/quarter/quarter/cmd/internal/release"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

const version = 1

// The limits, which bound the memory that a file can ask for.
const (
	MaxSize    = 16 << 20 // bytes
	maxValues  = 400_000  // a score has about a dozen
	maxObjects = 80_000   // a score has two
)

type envelope[T any] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Data    T      `json:"data"`
}

// Encode returns a file of some kind, such as "facts".
func Encode[T any](kind string, data T) ([]byte, error) {
	file, err := json.Marshal(envelope[T]{"quarter " + kind, version, data})
	return append(file, '\n'), err
}

// Decode reads a file of some kind.
func Decode[T any](kind string, file []byte) (none T, _ error) {
	if bytes.Count(file, []byte(",")) > maxValues {
		return none, fmt.Errorf("it holds more than the limit of %d values", maxValues)
	}
	if bytes.Count(file, []byte("{")) > maxObjects {
		return none, fmt.Errorf("it holds more than the limit of %d objects", maxObjects)
	}
	text, err := textfile.Decode(file)
	if err != nil {
		return none, err
	}
	var e envelope[T]
	err = json.Unmarshal([]byte(text), &e)
	switch {
	case e.Format == "quarter "+kind && e.Version > version:
		return none, release.NewerFormat(e.Version, version)
	case err != nil:
		return none, fmt.Errorf("it is damaged or cut off (%.120s)", err.Error())
	case e.Format != "quarter "+kind || e.Version < 1:
		return none, fmt.Errorf("it is not a Quarter %s file", kind)
	}
	return e.Data, nil
}
