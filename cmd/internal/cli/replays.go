package cli

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space/game"
)

// readReplay reads a file, standard input or a link.
func readReplay(p Program, path string) (*replay.Replay, error) {
	if !replay.IsLink(path) {
		return read(p, path, replay.Decode)
	}
	r, err := replay.DecodeLink(path)
	return r, textfile.WithPath(inputName(path), err)
}

// openReplay reads a file, and opens it as a playback, a tape or a game to go on with.
func openReplay[T session.Playback | session.Tape | session.Session](p Program, path string, open func([]game.Game, *replay.Replay) (*T, error)) (*T, error) {
	r, err := readReplay(p, path)
	if err != nil {
		return nil, err
	}
	opened, err := open(p.Games, r)
	return opened, textfile.WithPath(inputName(path), err)
}

type verifyCommand struct {
	File string `arg:"" type:"path" help:"A replay or a save, or - for standard input."`
}

func (c verifyCommand) Run(p Program) error {
	r, err := readReplay(p, c.File)
	if err != nil {
		return err
	}
	g, mix, err := session.Verify(p.Games, r)
	if err != nil {
		return textfile.WithPath(inputName(c.File), err)
	}
	return report.Write(p.Stdout, g, mix)
}

// defaultLook is how pictures are drawn without a window, and so without settings.
func defaultLook() vector.Look {
	defaults := settings.Default()
	look := defaults.Look()
	look.Keys = controls.New(defaults.Keys, nil).Names(true)
	return look
}
