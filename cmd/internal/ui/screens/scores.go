package screens

import (
	"slices"
	"strconv"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
)

// table is a table of scores, as rows of text.
type table [][5]string

func newTable(scores keep.Table) (t table) {
	for i, s := range scores {
		t = append(t, [5]string{strconv.Itoa(i + 1), s.Name(), s.Result(), strconv.Itoa(s.Wave), day(s.Date)})
	}
	return t
}

var tableColumns = [5]struct {
	x       float64
	align   space.Align
	heading string
}{{24, space.AlignRight, ""}, {52, space.AlignLeft, ""}, {260, space.AlignRight, ""}, {350, space.AlignRight, "wave"}, {540, space.AlignRight, "date"}}

// draw writes the rows from x and y, 540 wide at a scale of 1.
func (t table) draw(c *vector.Canvas, x, y, scale float64, selected int) {
	for _, column := range tableColumns {
		c.Text(x+column.x*scale, y+26, vector.Style{Size: 12, Align: column.align, Bright: faint}, column.heading)
	}
	for i, row := range t {
		bright := soft
		if i == selected {
			bright = 1
			drawPointer(c, x-28, y+itemSize/2)
		}
		for j, column := range tableColumns {
			c.Text(x+column.x*scale, y, vector.Style{Size: itemSize * (0.35 + 0.65*scale), Align: column.align, Bright: bright}, row[j])
		}
		y -= rowPitch * (0.35 + 0.65*scale)
	}
}

// scores shows one table at a time, and opens the viewer on any of its games.
type scores struct {
	base
	all     *keep.Scores
	main    string // the first game's table
	watch   func(replay.Hex)
	names   []string
	current int // of the names
	shown   keep.Table
	table   table
	at      int
}

func newScores(sh shell, all *keep.Scores, main string, watch func(replay.Hex)) *scores {
	return &scores{base: base{shell: sh, name: "scores"}, all: all, main: main, watch: watch}
}

func (s *scores) Enter() {
	s.names = slices.DeleteFunc(s.all.Names(), func(name string) bool { return name == s.main })
	s.names = append(s.names, s.main)
	slices.Reverse(s.names) // the main game, and then the most lately changed
	s.turnTo(0)
}

func (s *scores) turnTo(i int) {
	s.current, s.at = (i+len(s.names))%len(s.names), 0
	s.shown = s.all.Table(s.names[s.current])
	s.table = newTable(s.shown)
}

func (s *scores) press(p controls.Press) {
	switch across, down := arrow(p); {
	case backsOut(p) || chooses(p) && len(s.shown) == 0:
		s.stack.Cancel()
	case chooses(p):
		s.watch(s.shown[s.at].ID)
	case across != 0:
		s.turnTo(s.current + across)
	case down != 0 && len(s.shown) > 0:
		s.at = (s.at + down + len(s.shown)) % len(s.shown)
	default:
		return
	}
	s.mixer.Click(false)
}

func (s *scores) draw(c *vector.Canvas) {
	hints := "{confirm} watch     {back} back"
	if len(s.names) > 1 {
		hints = "{menu.left} {menu.right} other tables     {confirm} watch     {back} back"
	}
	y := panel(c, 720, 560, "HIGH SCORES", hints)
	c.Text(middle, y+6, within(660, verbatim(centred(bodySize, soft))), s.names[s.current])
	if len(s.shown) == 0 {
		c.Text(middle, y-150, centred(itemSize, 1), "None yet. {quarter} inserts a quarter.")
		return
	}
	s.table.draw(c, middle-264, y-56, 1, s.at)
	c.Text(middle, y-62-rowPitch*keep.TableSize, centred(smallSize, soft), marksNote(s.shown[s.at].Marks))
}
