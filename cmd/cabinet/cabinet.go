// Package cabinet plays any coins in a window, with everything that Quarter's
// own get: menus, sound, saves, scores, replays and the command line.
package cabinet

import (
	"os"

	"github.com/quarter/quarter/cmd/internal/cli"
	"github.com/quarter/quarter/cmd/internal/platform/desktop"
	"github.com/quarter/quarter/objects/catalog"
)

// Main is a whole program: call it from main, and it does not return. The name
// heads the title screen and names the folders for settings and saves. The
// first game is the default, and the one that the q key starts.
func Main(name string, games ...catalog.Game) {
	os.Exit(cli.Run(cli.Program{
		Name: name, Games: games, Window: desktop.Run,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}, os.Args[1:]))
}
