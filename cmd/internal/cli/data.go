package cli

import (
	"errors"
	"io/fs"
	"os"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

type dataFlag struct {
	Data string `type:"path" placeholder:"DIR" help:"Keep settings, scores, saves and replays in DIR."`
}

// ownFiles are the player's files that no output may replace.
func (f dataFlag) ownFiles(p Program) []file {
	folders := disk.New(p.Name, f.Data)
	return []file{
		{"the settings", folders.Path(files.Settings), ""},
		{"the scores", folders.Path("scores.json"), ""},
		{"the profile", folders.Path("profile.json"), ""},
		{"the medals", folders.Path("medals.json"), ""},
		{"the gamepad mappings", folders.Path(files.PadMappings), ""},
	}
}

var errNoFolder = errors.New("there is no such folder")

// checkFolder tells a mistyped --data from a folder with nothing in it yet.
func (f dataFlag) checkFolder() error {
	if f.Data == "" {
		return nil
	}
	info, err := os.Stat(f.Data)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = errNoFolder
	case err == nil && !info.IsDir():
		err = errors.New("it is a file, and --data takes a folder")
	}
	return textfile.WithPath(f.Data, err)
}
