package app

import (
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
	"github.com/quarter/quarter/space/game"
)

// music returns what should be playing, and the danger: a game's own music
// while it runs, and the theme on the title and its menus.
func (a *App) music() (*game.Music, float64) {
	switch top := a.top.(type) {
	case *play:
		return musicOf(top.game)
	case *flying:
		return musicOf(top.bout.field.source)
	case *viewer:
		if top.stopped() || top.speed != normalSpeed {
			return nil, 0
		}
		return musicOf(top.tape)
	}
	if visit := a.launcher.together.visit; a.launcher.flow == flow.Title && (visit == nil || visit.bout == nil) {
		return a.config.Games[0].Theme, 1
	}
	return nil, 0
}

func musicOf(source session.Source) (*game.Music, float64) {
	g, mix := source.View()
	if g.Music == nil {
		return nil, 0
	}
	return g.Music(mix)
}
