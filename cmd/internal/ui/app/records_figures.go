package app

import (
	"fmt"
	"strconv"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	figureColumns = 3
	figuresShown  = 5 * figureColumns
	figurePitch   = 100.0
)

// figureSheets has a sheet for all the games together, and one for each that has been played.
func figureSheets(games []game.Game, history keep.History) (sheets []sheet) {
	var all []game.Figure
	for _, g := range games {
		all = append(all, g.Figures...)
		if totals := history.Totals(g.Name); totals.Games > 0 {
			sheets = append(sheets, figureSheet(titleOf(g), totals, g.Figures))
		}
	}
	if len(sheets) == 0 {
		return nil
	}
	return append([]sheet{figureSheet("All games", history.Totals(""), all)}, sheets...)
}

func figureSheet(label string, t keep.Totals, figures []game.Figure) sheet {
	tiles := [][2]string{
		{withCommas(int64(t.Games)), "games"}, {timeFlown(t.Ticks), "time flown"}, {withCommas(int64(t.Days)), "days played"},
		{withCommas(t.Points), "points"},
	}
	shown := map[space.EventKind]bool{}
	for _, f := range figures {
		if t.Counts[f.Kind] > 0 && !shown[f.Kind] && len(tiles) < figuresShown {
			shown[f.Kind], tiles = true, append(tiles, [2]string{withCommas(t.Counts[f.Kind]), f.Label})
		}
	}
	return sheet{label: label, draw: func(c *vector.Canvas) {
		const width = (sheetRight - sheetLeft) / figureColumns
		drawSheetHeading(c, label, "")
		for i, tile := range tiles {
			x, y := sheetLeft+width*float64(i%figureColumns), sheetTop-80-figurePitch*float64(i/figureColumns)
			c.Text(x, y, within(width-44, inked(space.Player1Ink, left(headingSize, 1))), tile[0])
			c.Text(x, y-28, within(width-24, left(smallSize, soft)), tile[1])
		}
	}}
}

func timeFlown(ticks int64) string {
	seconds := int64(float64(ticks) / space.TicksPerSecond)
	if seconds < 3600 {
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d h %d min", seconds/3600, seconds/60%60)
}

// withCommas writes a count in groups of three digits.
func withCommas(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
