package cli

import (
	"log/slog"
	"os"

	"github.com/quarter/quarter/cmd/internal/screens"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

type playCommand struct {
	coinFlags
	Log string `placeholder:"FILE" help:"Write screens and events to FILE as JSON lines."`
}

func (c playCommand) Run(p Program) error {
	config := screens.Config{Name: p.Name, Games: p.Games, Seed: c.Seed, Log: slog.New(slog.DiscardHandler)}
	if c.Log != "" {
		file, err := os.Create(c.Log)
		if err != nil {
			return textfile.Blame(c.Log, err)
		}
		defer func() { _ = file.Close() }()
		config.Log = slog.New(slog.NewJSONHandler(file, nil))
	}
	return p.Window(config)
}
