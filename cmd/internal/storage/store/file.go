package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/document"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/legacy"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

const (
	recordsFolder = "records"
	factsFolder   = "facts"
	replayExt     = ".qreplay"
	maxFile       = document.MaxSize // of any kind that a backup holds
)

// file is a record or some facts, on the way to the folder.
type file struct {
	keep.Item
	content func() ([]byte, error)
	origin  string // the old file that it was made from, if any
}

func recordFile(r *replay.Replay) file {
	return file{Item: keep.ItemOf(r), content: sync.OnceValues(func() ([]byte, error) { return replay.Encode(r) })}
}

func factsFile(facts keep.Facts) file {
	content, err := document.Encode(factsFolder, facts)
	return file{Item: keep.Item{Name: keep.NameFor(content), Facts: &facts}, content: func() ([]byte, error) { return content, err }}
}

func recordPath(name keep.Name) string { return recordsFolder + "/" + string(name) + replayExt }
func factsPath(name keep.Name) string  { return factsFolder + "/" + string(name) + ".json" }

func pathOf(it keep.Item) string {
	if it.Record != nil {
		return recordPath(it.Name)
	}
	return factsPath(it.Name)
}

// nameAt returns the name of the record or the facts at a path, or "" if it is some other file.
func nameAt(at string) keep.Name {
	stem, _, _ := strings.Cut(path.Base(at), ".")
	name := keep.Name(stem)
	if textfile.SpeltWith(stem, textfile.Hex, 16, 16) && (at == recordPath(name) || at == factsPath(name)) {
		return name
	}
	return ""
}

// holdsPlay reports whether a file is a record, facts, or an old form of either.
func holdsPlay(at string) bool { return nameAt(at) != "" || legacy.Owns(at) }

// Folders returns those of the data folder in which the game stores something.
func Folders() []string {
	return slices.Concat(legacy.First, legacy.Rest, []string{factsFolder, recordsFolder})
}

// Owns reports whether a name in the data folder is one that the game stores something under.
func Owns(at string) bool {
	return holdsPlay(at) || at == indexFile || at == frontFile || at == windowFile || at == tokensFile
}

var errChanged = errors.New("it has been changed since it was written")

// decodeItem reads a file of the records' folder or the facts'.
func decodeItem(at string, content []byte) (keep.Item, error) {
	if path.Dir(at) == factsFolder {
		facts, err := document.Decode[keep.Facts](factsFolder, content)
		return keep.Item{Name: nameAt(at), Facts: &facts}, cmp.Or(err, facts.Check())
	}
	r, err := decodeRecord(at, content)
	if err != nil {
		return keep.Item{}, err
	}
	return keep.ItemOf(r), nil
}

func decodeRecord(at string, content []byte) (*replay.Replay, error) {
	r, err := replay.Decode(bytes.NewReader(content))
	if err == nil && keep.NameOf(r) != nameAt(at) {
		return nil, errChanged
	}
	return r, err
}

// lasting reports whether a file would fail to be read in the same way another time.
func lasting(err error) bool {
	return errors.Is(err, textfile.ErrTooLarge) || errors.Is(err, files.ErrNotAFile) || errors.Is(err, fs.ErrPermission)
}
