package session

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Source is a game as a screen knows it: something to draw, and to feed with
// buttons. The screen cannot tell whether it is played here, replayed or a show.
type Source interface {
	// View returns what to draw and hear. The mix may be another after Advance.
	View() (game.Game, *space.Mix)
	// Advance plays a tick with the buttons of the people at this keyboard, and
	// reports whether there was one to play.
	Advance(held input.Held) bool
}
