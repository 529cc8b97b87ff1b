package app

import (
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Where the records screen puts a page's list, and the chosen sheet beside it.
const (
	sheetListLeft, sheetListRight = 62.0, 270.0
	sheetLeft, sheetRight         = 320.0, 990.0
	sheetTop                      = 640.0 // the first baseline
	sheetMiddle                   = (sheetLeft + sheetRight) / 2

	recordsTabSpot = "records tab"
)

// sheet is a row of a page's list, and what is shown beside it.
type sheet struct {
	label, value string
	draw         func(*vector.Canvas)
}

// recordsPage is one tab of the records screen.
type recordsPage struct {
	name   string
	sheets []sheet
	empty  string // is shown if there are none
}

// recordsScreen shows the medals, and what the history adds up to. Left and
// right turn the pages, and up and down choose a sheet.
type recordsScreen struct {
	base
	menu
	games []game.Game
	kept  *keep.Library
	pages []recordsPage
	page  int
}

func newRecords(sh shell, games []game.Game, kept *keep.Library) *recordsScreen {
	return &recordsScreen{base: base{shell: sh, name: "records"}, games: games, kept: kept}
}

// recordsItem is the row of a menu that opens the records.
func (l *launcher) recordsItem(from *base) item {
	return item{label: "Medals and records", value: medalCount(l.games, l.kept.Medals()), about: "With your lifetime figures, your chart and your calendar.", do: func() {
		from.open(newRecords(l.shell, l.games, l.kept))
	}}
}

func (r *recordsScreen) Opaque() bool { return true }

// Enter shows the medals at once, and leaves the other pages to a task.
func (r *recordsScreen) Enter() {
	const reading = "Reading your games..."
	r.pages = []recordsPage{
		{"Medals", medalSheets(r.games, r.kept.Medals()), "These games have no medals."},
		{"Figures", nil, reading}, {"Chart", nil, reading}, {"Calendar", nil, reading},
	}
	r.turnTo(0)

	r.tasks.start(func() func() {
		history := r.kept.History()
		pages := []recordsPage{
			{"Figures", figureSheets(r.games, history), "Play a game, and your figures begin."},
			{"Chart", chartSheets(r.games, history), "Finish a game, and your chart begins."},
			{"Calendar", calendarSheets(r.games, history, time.Now()), "None of these games is daily."},
		}
		return func() {
			copy(r.pages[1:], pages)
			r.list()
		}
	})
}

func (r *recordsScreen) turnTo(page int) {
	r.page, r.menu = (page+len(r.pages))%len(r.pages), menu{}
	r.list()
}

func (r *recordsScreen) list() {
	var items []item
	for _, s := range r.pages[r.page].sheets {
		items = append(items, item{label: s.label, value: s.value})
	}
	r.set(items...)
}

func (r *recordsScreen) press(p controls.Press) {
	switch across, _ := arrow(p); {
	case backsOut(p):
		r.stack.Cancel()
	case across != 0:
		r.turnTo(r.page + across)
	case p.ClickedOn(recordsTabSpot):
		r.turnTo(p.Spot.Index)
	default:
		r.menu.press(p, r.mixer)
		return
	}
	r.mixer.Click(false)
}

func (r *recordsScreen) draw(c *vector.Canvas) {
	r.drawTabs(c)
	drawHints(c, middle, 44, centred(smallSize, soft), "{menu.left} {menu.right} pages     {menu.up} {menu.down} choose     {back} back")
	page := r.pages[r.page]
	if len(page.sheets) == 0 {
		c.Text(middle, 380, centred(itemSize, 1), page.empty)
		return
	}
	r.drawList(c)
	c.Line(sheetLeft-24, 90, sheetLeft-24, sheetTop+20, space.PlainInk, faint/2)
	page.sheets[r.at].draw(c)
}

func (r *recordsScreen) drawTabs(c *vector.Canvas) {
	const y, width = 708.0, 236.0
	for i, page := range r.pages {
		x, bright := middle+width*(float64(i)-float64(len(r.pages)-1)/2), faint
		if i == r.page {
			bright = 1
			c.Line(x-width/2+24, y-16, x+width/2-24, y-16, space.Player1Ink, 1)
		}
		c.Text(x, y, centred(headingSize-3, bright), strings.ToUpper(page.name))
		c.MarkButton(vector.Rect{Left: x - width/2, Right: x + width/2, Bottom: y - 26, Top: y + 44}, recordsTabSpot, i)
	}
}

// drawList is menu.draw for a narrow column, in which long labels shrink.
func (r *recordsScreen) drawList(c *vector.Canvas) {
	y := sheetTop
	if r.first > 0 {
		drawScroller(c, sheetListLeft+100, y+rowPitch, -1)
	}
	if r.first+r.rows() < len(r.items) {
		drawScroller(c, sheetListLeft+100, y-rowPitch*float64(r.rows()), 1)
	}
	for i := r.first; i < r.first+r.rows(); i++ {
		it, bright := r.items[i], soft
		if i == r.at {
			bright = 1
			drawPointer(c, sheetListLeft-24, y+bodySize/2)
		}
		value := right(smallSize, bright*soft)
		c.Mark(rowAt(sheetListLeft, sheetListRight, y), rowSpot, i)
		c.Text(sheetListLeft, y, within(sheetListRight-sheetListLeft-c.Measure(value, it.value)-16, verbatim(left(bodySize, bright))), it.label)
		c.Text(sheetListRight, y, value, it.value)
		y -= rowPitch
	}
}

// drawSheetHeading writes a sheet's first line.
func drawSheetHeading(c *vector.Canvas, heading, aside string) {
	room := sheetRight - sheetLeft - c.Measure(left(bodySize, 1), aside) - 24
	c.Text(sheetLeft, sheetTop, within(room, verbatim(left(itemSize, 1))), heading)
	c.Text(sheetRight, sheetTop, inked(space.FireInk, right(bodySize, 1)), aside)
}

// resultText writes a score, or in a timed game a time.
func resultText(g game.Game, result int) string {
	if g.Ranking == game.ByTime {
		return clock(result)
	}
	return withCommas(int64(result))
}
