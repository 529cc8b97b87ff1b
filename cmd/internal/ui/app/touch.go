package app

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
	"github.com/quarter/quarter/cmd/internal/ui/touch"
	"github.com/quarter/quarter/input"
)

// TouchMode returns what the controls on a touch screen are for in the last
// frame, and whether the player is using them.
func (a *App) TouchMode() (_ touch.Mode, used bool) {
	more := slices.ContainsFunc(a.canvas.Spots, func(s vector.Spot) bool { return s.Name == "{more}" })
	return touch.Mode{Flying: a.top != nil && a.top.inFlight(), Fifth: a.fifth(), More: more}, a.prefs.controls.OnTouch()
}

// fifth returns the label of the fifth flight button in the game that is on.
func (a *App) fifth() string {
	g := a.config.Games[0]
	if online, ok := a.top.(*flying); ok {
		g, _ = online.bout.field.source.View()
	} else if a.launcher.flow != flow.Title && a.launcher.session != nil {
		g = a.launcher.session.Game
	}
	return g.Label(input.Hyperspace)
}
