package records

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	chartColumns = 100 // with more games than this, a column is several
	chartLines   = 4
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

func chartSheets(games []game.Game, history keep.History) (sheets []kit.Row) {
	for _, g := range games {
		for _, series := range history.Series(g) {
			ch := newChart(g, series)
			sheets = append(sheets, sheet(ch.heading, "", ch.blocks()...))
		}
	}
	return sheets
}

// seriesTitle names a series by its game and the choices that are not the default.
func seriesTitle(g game.Game, series keep.Series) string {
	words := []string{words.Title(g)}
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

func (ch *chart) blocks() []kit.Block {
	best, legend := "", "Each mark is a game"
	if result := ch.columns[len(ch.columns)-1].best; result > 0 {
		best = "best " + words.Result(ch.game, result)
	}
	if ch.games > len(ch.columns) {
		legend = fmt.Sprintf("%s games, averaged in order", words.Count(int64(ch.games)))
	}
	return []kit.Block{
		kit.Text{Words: best, Ink: space.FireInk},
		kit.Picture{Name: fmt.Sprintf("A chart of %d games, from %s to %s", ch.games, ch.first, ch.last), Shape: 1, Most: 460, Stretches: true, Draw: ch.draw},
		kit.Text{Words: legend + ". The line is your best so far.", Size: kit.Small, Soft: true},
	}
}

func (ch *chart) draw(c *vector.Canvas, at vector.Rect, size kit.Sizes) {
	plot := ch.drawScale(c, at, size[kit.Tiny])
	height := func(result int) float64 {
		return plot.Bottom + plot.Height()*min(max(float64(result)/ch.unit()/float64(ch.step)/chartLines, 0), 1)
	}
	pitch, before := plot.Width()/float64(len(ch.columns)), 0
	for i, column := range ch.columns {
		x := plot.Left + pitch*(float64(i)+0.5)
		y := height(column.mean)
		mark := min(pitch/3, 5)
		c.Line(x, plot.Bottom, x, y-mark, space.Player1Ink, kit.Faint*0.7)
		for _, way := range [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			c.Line(x+mark*way[0], y, x, y+mark*way[1], space.Player1Ink, 1)
		}
		if before > 0 {
			c.Line(x-pitch, height(before), x, height(before), space.FireInk, 1)
			c.Line(x, height(before), x, height(column.best), space.FireInk, 1)
		}
		before = column.best
	}
}

// drawScale returns the room that it leaves for the marks.
func (ch *chart) drawScale(c *vector.Canvas, at vector.Rect, size float64) (plot vector.Rect) {
	label := func(line int) string {
		value := int64(line) * int64(ch.step)
		if ch.game.Ranking == game.ByTime {
			return fmt.Sprintf("%d:%02d", value/60, value%60)
		}
		return words.Count(value)
	}
	style := kit.Right(size, kit.Soft)
	plot = vector.Rect{Left: at.Left + c.Measure(style, label(chartLines)) + size, Right: at.Right, Bottom: at.Bottom + 2.5*size, Top: at.Top - size}
	for i := range chartLines + 1 {
		y := plot.Bottom + plot.Height()*float64(i)/chartLines
		c.Line(plot.Left, y, plot.Right, y, space.PlainInk, kit.Faint/2)
		c.Text(plot.Left-size, y-size/2, style, label(i))
	}
	c.Text(at.Left, at.Bottom, kit.Left(size, kit.Soft), ch.first)
	c.Text(at.Right, at.Bottom, style, ch.last)
	return plot
}
