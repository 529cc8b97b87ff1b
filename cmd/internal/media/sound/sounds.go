package sound

import "github.com/quarter/quarter/space/game"

// The sounds of the menus.
var (
	menuMove   = game.Sound{{Seconds: 0.05, Level: 0.16, From: 1320}}
	menuChoose = game.Tune(game.Note{Seconds: 0.08, Level: 0.16, Edge: 1}, 0.045, 880, 1320)
)
