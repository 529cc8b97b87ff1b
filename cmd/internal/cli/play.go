package cli

import (
	"fmt"
	"log/slog"
	"os"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/screens"
)

// windowFlags are for every command that opens the window.
type windowFlags struct {
	Fullscreen bool `help:"Fill the screen."`
	Mute       bool `help:"Start with the sound off."`
	dataFlag
	Log string `placeholder:"FILE" help:"Write screens and events to FILE as JSON lines, for a bug report."`
}

type dataFlag struct {
	Data string `placeholder:"DIR" help:"Keep settings, scores, saves and replays in DIR."`
}

func (f windowFlags) open(p Program, config screens.Config) error {
	config.Name, config.Version, config.Games, config.Warn = p.Name, version(), p.Games, p.say
	config.Fullscreen, config.Mute, config.Files = f.Fullscreen, f.Mute, disk.New(p.Name, f.Data)
	config.Log = slog.New(slog.DiscardHandler)
	if f.Log != "" {
		file, err := os.OpenFile(f.Log, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
		if err != nil {
			return textfile.WithPath(f.Log, err)
		}
		defer func() { _ = file.Close() }() // it is unbuffered
		config.Log = slog.New(slog.NewJSONHandler(file, nil))
	}
	return p.Window(config)
}

type playCommand struct {
	coinFlags
	Ghost string `placeholder:"FILE" help:"Race the sprint in a replay file."`
	windowFlags
}

func (c playCommand) Run(p Program) (err error) {
	var ghost *session.Tape
	if c.Ghost != "" {
		if ghost, err = openReplay(p, c.Ghost, session.OpenTape); err != nil {
			return err
		}
		coin := ghost.Replay.Coin
		if ghost.Game.Ghost == 0 {
			return fmt.Errorf("%s: it is a game of %s, which has no ghost", c.Ghost, coin.Name)
		}
		if c.Coin != "" && c.Coin != coin.Name || c.Seed != nil && *c.Seed != coin.Seed {
			return usageError{fmt.Errorf("%s is a game of %s on seed %d; leave out --coin and --seed to race it", c.Ghost, coin.Name, coin.Seed)}
		}
		c.Coin, c.Option = coin.Name, coin.Options
	}
	if _, _, err := c.stamp(p.Games, 0); err != nil {
		return err
	}
	if c.Coin == "" && len(c.Option) > 0 {
		c.Coin = p.Games[0].Name
	}
	return c.open(p, screens.Config{Coin: c.Coin, Options: c.Option, Seed: c.Seed, Ghost: ghost})
}

type watchCommand struct {
	File string `arg:"" help:"A replay or a save."`
	windowFlags
}

func (c watchCommand) Run(p Program) error {
	tape, err := openReplay(p, c.File, session.NewTape)
	if err != nil {
		return err
	}
	return c.open(p, screens.Config{Watch: tape})
}
