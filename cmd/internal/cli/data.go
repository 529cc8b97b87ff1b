package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/quarter/quarter/cmd/internal/platform/atomicfile"
	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

type dataFlag struct {
	Data string `type:"path" placeholder:"DIR" help:"Keep settings, scores, saves and replays in DIR."`
}

// ownFiles returns the player's files that an output at some path might replace.
func (f dataFlag) ownFiles(p Program, output string) []file {
	folders := disk.New(p.Name, f.Data)
	own := []file{{"the settings", folders.Path(files.Settings), ""}, {"the gamepad mappings", folders.Path(files.PadMappings), ""}}
	target, _ := atomicfile.Target(output) // if its links go wrong, writing it will say so
	name := strings.ToLower(filepath.Base(target))
	for _, folder := range store.Folders() {
		if at := path.Join(folder, name); store.Owns(at) {
			own = append(own, file{"one of the game's own files", folders.Path(at), ""})
		}
	}
	return own
}

// library reads all the player's games, for a command that lists them, and changes no file. With json, a folder
// that is missing is only a warning, since a script may ask before the first game has made it.
func (f dataFlag) library(p Program, json bool) (*store.Store, error) {
	if err := f.checkFolder(); errors.Is(err, errNoFolder) && json {
		p.say(err.Error())
	} else if err != nil {
		return nil, err
	}
	kept := store.New(files.ReadOnly{Files: disk.New(p.Name, f.Data)}, p.Games)
	if err := cmp.Or(kept.Load(), kept.Close()); err != nil {
		return nil, err
	}
	problems := kept.Problems()
	if len(problems) > 0 && kept.Library().Sum() == 0 {
		return nil, problems[0]
	}
	for _, problem := range problems {
		p.say(problem.Error())
	}
	return kept, nil
}

func (p Program) sayProblems(kept *store.Store) {
	for _, problem := range kept.Problems() {
		p.say(problem.Error())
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
