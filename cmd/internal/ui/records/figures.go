package records

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const figuresShown = 15

// figureSheets has a sheet for all the games together, and one for each that has been played.
func figureSheets(games []game.Game, history keep.History) (sheets []kit.Row) {
	var all []game.Figure
	for _, g := range games {
		all = append(all, g.Figures...)
		if totals := history.Totals(g.Name); totals.Games > 0 {
			sheets = append(sheets, figureSheet(words.Title(g), totals, g.Figures))
		}
	}
	if len(sheets) == 0 {
		return nil
	}
	return append([]kit.Row{figureSheet("All games", history.Totals(""), all)}, sheets...)
}

func figureSheet(label string, t keep.Totals, figures []game.Figure) kit.Row {
	var tiles kit.Tiles
	add := func(figure, label string) {
		tiles = append(tiles, kit.Tile{Figure: figure, Label: label, Ink: space.Player1Ink})
	}
	add(words.Count(int64(t.Games)), "games")
	add(timeFlown(t.Ticks), "time flown")
	add(words.Count(int64(t.Days)), "days played")
	add(words.Count(t.Points), "points")
	shown := map[space.EventKind]bool{}
	for _, f := range figures {
		if t.Counts[f.Kind] > 0 && !shown[f.Kind] && len(tiles) < figuresShown {
			shown[f.Kind] = true
			add(words.Count(t.Counts[f.Kind]), f.Label)
		}
	}
	return sheet(label, "", tiles)
}

func timeFlown(ticks int64) string {
	seconds := int64(float64(ticks) / space.TicksPerSecond)
	if seconds < 3600 {
		return fmt.Sprintf("%dm %ds", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%dh %dm", seconds/3600, seconds/60%60)
}
