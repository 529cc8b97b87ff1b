package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	chartColumns = 100 // with more games than this, a column is several
	chartLines   = 4

	chartLeft, chartRight = sheetLeft + 84, sheetRight - 6
	chartBottom, chartTop = 170.0, 590.0
)

// chart is a series of results, ready to draw at the same cost however long it is.
type chart struct {
	game        game.Game
	heading     string
	columns     []chartColumn
	step        int // between the lines of the scale
	games       int
	first, last string // dates
}

type chartColumn struct {
	mean int
	best int // of the unmarked runs so far, or 0
}

func chartSheets(games []game.Game, history keep.History) (sheets []sheet) {
	for _, g := range games {
		for _, series := range history.Series(g) {
			ch := newChart(g, series)
			sheets = append(sheets, sheet{label: ch.heading, draw: ch.draw})
		}
	}
	return sheets
}

// seriesTitle names a series by its game and the choices that are not the default.
func seriesTitle(g game.Game, series keep.Series) string {
	words := []string{titleOf(g)}
	for _, o := range g.Options {
		for _, choice := range o.Choices[1:] {
			if slices.Contains(series.Options, o.Name+"="+choice.Value) {
				label, _, _ := strings.Cut(strings.TrimPrefix(cmp.Or(choice.Label, choice.Value), "The computer: "), ":")
				words = append(words, strings.ToLower(label))
			}
		}
	}
	return strings.Join(words, ", ")
}

func newChart(g game.Game, series keep.Series) *chart {
	const date = "2 Jan 2006"
	runs := series.Runs
	ch := &chart{
		game: g, heading: seriesTitle(g, series), games: len(runs),
		first: runs[0].Date.Local().Format(date), last: runs[len(runs)-1].Date.Local().Format(date),
	}
	best, highest, columns := 0, 0, min(len(runs), chartColumns)
	for i := range columns {
		group, sum := runs[i*len(runs)/columns:(i+1)*len(runs)/columns], 0.0
		for _, r := range group {
			result, _ := r.Figure(g)
			sum += float64(result)
			if !r.Marks.Any() && (best == 0 || keep.Better(g, result, best)) {
				best = result
			}
		}
		mean := int(sum / float64(len(group)))
		ch.columns, highest = append(ch.columns, chartColumn{mean, best}), max(highest, mean, best)
	}
	ch.step = roundStep(float64(highest) / ch.unit() / chartLines)
	return ch
}

// unit is how much of a result makes one on the scale: a point or a second.
func (ch *chart) unit() float64 {
	if ch.game.Ranking == game.ByTime {
		return space.TicksPerSecond
	}
	return 1
}

// roundStep returns a round number that is no less than least.
func roundStep(least float64) int {
	step := 1
	for power := 1; power <= 1e8 && float64(step) < least; power *= 10 {
		for _, tenths := range []int{15, 20, 30, 40, 50, 60, 80, 100} {
			if float64(step) < least {
				step = power * tenths / 10
			}
		}
	}
	return step
}

func (ch *chart) height(result int) float64 {
	return chartBottom + (chartTop-chartBottom)*min(float64(result)/ch.unit()/float64(ch.step)/chartLines, 1)
}

func (ch *chart) draw(c *vector.Canvas) {
	aside := ""
	if best := ch.columns[len(ch.columns)-1].best; best > 0 {
		aside = "best " + resultText(ch.game, best)
	}
	drawSheetHeading(c, ch.heading, aside)
	ch.drawScale(c)
	pitch, before := (chartRight-chartLeft)/float64(len(ch.columns)), 0
	for i, column := range ch.columns {
		edge, y := chartLeft+pitch*float64(i), ch.height(column.mean)
		x, size := edge+pitch/2, min(pitch/3, 5)
		c.Line(x, chartBottom, x, y-size, space.Player1Ink, faint*0.7)
		for _, way := range [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			c.Line(x+size*way[0], y, x, y+size*way[1], space.Player1Ink, 1)
		}
		if before > 0 {
			c.Line(x-pitch, ch.height(before), x, ch.height(before), space.FireInk, 1)
			c.Line(x, ch.height(before), x, ch.height(column.best), space.FireInk, 1)
		}
		before = column.best
	}
	legend := "Each mark is a game"
	if ch.games > len(ch.columns) {
		legend = fmt.Sprintf("%s games, averaged in order", withCommas(int64(ch.games)))
	}
	c.Text(sheetMiddle, chartBottom-70, centred(smallSize, soft), legend+". The line is your best so far.")
}

func (ch *chart) drawScale(c *vector.Canvas) {
	for i := range chartLines + 1 {
		y, value := chartBottom+(chartTop-chartBottom)*float64(i)/chartLines, int64(i)*int64(ch.step)
		text := withCommas(value)
		if ch.game.Ranking == game.ByTime {
			text = fmt.Sprintf("%d:%02d", value/60, value%60)
		}
		c.Line(chartLeft, y, chartRight, y, space.PlainInk, faint/2)
		c.Text(chartLeft-12, y-6, within(76, right(smallSize-1, soft)), text)
	}
	c.Text(chartLeft, chartBottom-28, left(smallSize-1, soft), ch.first)
	c.Text(chartRight, chartBottom-28, right(smallSize-1, soft), ch.last)
}
