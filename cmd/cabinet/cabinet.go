// Package cabinet plays any coins in a window, with everything that Quarter's
// own get: menus, sound, saves, scores, replays and the command line.
package cabinet

import (
	"os"

	"github.com/quarter/quarter/cmd/internal/cli"
	"github.com/quarter/quarter/space/game"
)

// Main is a whole program: call it from main, and it does not return. The name
// heads the title screen and names the folders for settings and saves. The
// first game is the default, and the one that the q key starts.
//
// What a description leaves out is taken from the stock games: their sounds,
// pilot and attract game, a ghost for a daily game, and rounds for rivals.
func Main(name string, games ...game.Game) {
	var complete []game.Game
	for _, g := range games {
		complete = append(complete, withDefaults(g))
	}
	os.Exit(run(cli.Program{
		Name: name, Games: complete, Window: window,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}, os.Args[1:], systemAlert()))
}
