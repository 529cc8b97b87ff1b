//go:build !js

package cabinet

import (
	"os"

	"github.com/quarter/quarter/cmd/internal/cli"
	"github.com/quarter/quarter/space/game"
)

func start(name string, games []game.Game) {
	os.Exit(run(cli.Program{
		Name: name, Games: games, Window: window,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}, os.Args[1:], systemAlert()))
}
