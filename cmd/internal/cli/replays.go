package cli

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/textfile"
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
	Files []listedPath `arg:"" name:"file" sep:"none" help:"Replays, saves or links, or - for standard input."`
}

// Run goes on after a file that fails, so that each has a line: on standard output, or else on standard error.
func (c verifyCommand) Run(p Program) error {
	var last error
	for _, path := range c.Files {
		s, err := openReplay(p, string(path), session.Load)
		if err != nil {
			if last != nil {
				p.say(last.Error())
			}
			last = err
			continue
		}
		state := report.Of(s.Game, s.Mix)
		state.Coin, state.Marks = &s.Stamp, &s.Marks
		if err := state.Write(p.Stdout); err != nil {
			return err
		}
	}
	return last
}

// defaultLook is how pictures are drawn without a window, and so without settings.
func defaultLook() vector.Look {
	defaults := settings.Default()
	look := defaults.Look()
	look.Keys = controls.New(defaults.Keys, nil).Names(true)
	return look
}
