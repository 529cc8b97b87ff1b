package client

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/space/game"
)

// FirstChoice returns the game that a room opens with: one between rivals, or else any that it can play.
func FirstChoice(games []game.Game) (choice protocol.Choice, err error) {
	rivals := slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return g.Seats != game.Rivals })
	for _, g := range append(rivals, games...) {
		if choice, err = Choice(g, nil); err == nil {
			break
		}
	}
	return choice, err
}
