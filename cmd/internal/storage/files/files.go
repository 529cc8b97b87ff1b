// Package files is the little that the store asks of a platform's storage.
package files

import (
	"errors"
	"strings"
	"time"
)

// Files is one player's files. A name is relative and has forward slashes:
// "saves/continue.qsave". Every error names the file as Path does, and the
// methods may be called from any goroutine.
type Files interface {
	// Read returns a whole file. A missing one is fs.ErrNotExist, and one of more
	// than limit bytes textfile.ErrTooLarge.
	Read(name string, limit int) ([]byte, error)
	// Write replaces a file, so that whatever happens the old or the new one is there whole.
	Write(name string, data []byte) error
	// Remove deletes a file, if it is there.
	Remove(name string) error
	// List returns the files in a folder ("." is the top) in order of name. A missing folder has none.
	List(folder string) ([]Entry, error)
	// Lock keeps other copies of the game from locking until unlock is called.
	// It gives up with ErrLocked after a moment.
	Lock() (unlock func(), err error)
	// Path returns what the player would call a file.
	Path(name string) string
}

// Entry is a file in a folder.
type Entry struct {
	Name    string // without the folder
	Written time.Time
}

// The files that a player edits, which a platform may keep apart from the rest.
const (
	Settings    = "settings.toml"
	PadMappings = "gamecontrollerdb.txt"
)

// Errors that the store tells apart.
var (
	ErrLocked   = errors.New("another program is holding it")
	ErrNotAFile = errors.New("it is not a file")
)

// The folders of what is made for the player to take away, and is never read back.
const (
	Shared      = "shared"
	Screenshots = "screenshots"
)

// ToTakeAway reports whether a file is in one of those folders, or is part of a crash report.
func ToTakeAway(name string) bool {
	folder, _, _ := strings.Cut(name, "/")
	return folder == Shared || folder == Screenshots || strings.HasPrefix(folder, "crash-")
}
