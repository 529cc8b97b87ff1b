package app

import (
	"fmt"
	"math"
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	medalsInSheet = 11
	medalPitch    = 51.0
	medalRadius   = 17.0
)

// medalSheets lists each medal under the first game that has it.
func medalSheets(games []game.Game, standings keep.Medals) (sheets []sheet) {
	listed := map[string]bool{}
	for _, g := range games {
		own := slices.DeleteFunc(slices.Clone(g.Medals), func(m game.Medal) bool { return listed[m.Name] })
		for medals := range slices.Chunk(own, medalsInSheet) {
			won := 0
			for _, m := range medals {
				listed[m.Name] = true
				if standings.Has(m) {
					won++
				}
			}
			sheets = append(sheets, sheet{titleOf(g), fmt.Sprintf("%d/%d", won, len(medals)), func(c *vector.Canvas) {
				for i, m := range medals {
					drawMedal(c, sheetTop+4-medalPitch*float64(i), m, standings[m.Name])
				}
			}})
		}
	}
	return sheets
}

// medalCount says how many medals have been won, if any has.
func medalCount(games []game.Game, standings keep.Medals) string {
	all, won := map[string]bool{}, map[string]bool{}
	for _, g := range games {
		for _, m := range g.Medals {
			all[m.Name] = true
			if standings.Has(m) {
				won[m.Name] = true
			}
		}
	}
	if len(won) == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d medals", len(won), len(all))
}

func drawMedal(c *vector.Canvas, y float64, m game.Medal, s keep.Standing) {
	const textLeft = sheetLeft + 2*medalRadius + 16
	title, share, aside := left(bodySize, soft), min(float64(s.Best)/float64(keep.Goal(m)), 0.97), progressText(m, s.Best)
	if !s.Won.IsZero() {
		title, share, aside = inked(space.FireInk, left(bodySize, 1)), 1, "won "+s.Won.Local().Format("2 Jan 2006")
	}
	drawBadge(c, sheetLeft+medalRadius, y-3, medalRadius, share)
	c.Text(textLeft, y, title, m.Title)
	c.Text(sheetRight, y, right(smallSize-1, soft), aside)
	c.Text(textLeft, y-20, within(sheetRight-textLeft, left(smallSize-1, soft*0.9)), m.How)
}

// progressText says how near a medal has come, if there is anything to say.
func progressText(m game.Medal, progress int) string {
	if progress <= 0 || progress >= keep.Goal(m) {
		return ""
	}
	return withCommas(int64(progress)) + " of " + withCommas(int64(m.Goal))
}

// drawBadge draws a ring that fills clockwise, and holds a star once it is whole.
func drawBadge(c *vector.Canvas, x, y, radius, share float64) {
	const sides, points = 32, 5
	line := func(from, fromRadius, to, toRadius float64, ink space.Ink, bright float64) {
		sin0, cos0 := math.Sincos(2 * math.Pi * from)
		sin1, cos1 := math.Sincos(2 * math.Pi * to)
		c.Line(x+fromRadius*sin0, y+fromRadius*cos0, x+toRadius*sin1, y+toRadius*cos1, ink, bright)
	}
	for i := range sides {
		switch from, to := float64(i)/sides, float64(i+1)/sides; {
		case to <= share:
			line(from, radius, to, radius, space.FireInk, 1)
		case i%2 == 0:
			line(from, radius, to, radius, space.PlainInk, faint)
		}
	}
	for i := 0; i < points && share >= 1; i++ {
		tip := float64(i) / points
		line(tip, 0.72*radius, tip+0.5/points, 0.3*radius, space.FireInk, 1)
		line(tip, 0.72*radius, tip-0.5/points, 0.3*radius, space.FireInk, 1)
	}
}
