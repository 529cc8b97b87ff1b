package app

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
)

const (
	rowPitch = 31.0
	maxRows  = 14
	// adjustWidth is the room for a value and the arrows that change it.
	adjustWidth = 200.0
)

// The spots of a menu. Their index is the item's, or for scrollSpot the way to go.
const (
	rowSpot    = "row"
	lessSpot   = "less"
	moreSpot   = "more"
	scrollSpot = "scroll"
)

// item is a row of a menu.
type item struct {
	label, value string
	cells        []string // in place of a value, in columns
	about        string   // shown while the row is selected
	do           func()
	adjust       func(by int) // for left and right
}

// menu is a column of items, one of them selected.
type menu struct {
	items []item
	at    int
	first int // the top row, when they do not all fit
}

// set replaces the items, and keeps the selection in range.
func (m *menu) set(items ...item) {
	m.items = items
	m.moveTo(min(m.at, len(items)-1))
}

// refill is set for rows that come and go by themselves. The selection stays on its row, unless it is on the first.
func (m *menu) refill(items ...item) {
	if m.at > 0 {
		label := m.items[m.at].label
		if at := slices.IndexFunc(items, func(it item) bool { return it.label == label }); at >= 0 {
			m.at = at
		}
	}
	m.set(items...)
}

func (m *menu) moveTo(at int) {
	m.at = max(at, 0)
	m.first = min(max(m.first, m.at-maxRows+1), m.at)
}

func (m *menu) rows() int { return min(len(m.items), maxRows) }

func (m *menu) about() string {
	if len(m.items) == 0 {
		return ""
	}
	return m.items[m.at].about
}

// chooses reports whether p is a fresh press of a key that says yes.
func chooses(p controls.Press) bool {
	return p.Kind == controls.Down && (p.Command == controls.Confirm || p.Command == controls.Start)
}

func backsOut(p controls.Press) bool { return p.Kind == controls.Down && p.Command == controls.Back }

// arrow returns which way p points, if it is an arrow that is down or repeating, or the wheel.
func arrow(p controls.Press) (across, down int) {
	if p.Kind == controls.Down || p.Kind == controls.Repeat || p.Kind == controls.Wheel {
		switch p.Command {
		case controls.MenuLeft:
			across = -1
		case controls.MenuRight:
			across = 1
		case controls.MenuUp:
			down = -1
		case controls.MenuDown:
			down = 1
		}
	}
	return across, down
}

func (m *menu) press(p controls.Press, mixer *sound.Mixer) {
	if len(m.items) == 0 {
		return
	}
	switch across, down := arrow(p); {
	case p.Kind == controls.Wheel:
		m.moveTo(min(m.at+down, len(m.items)-1))
	case p.Kind.Points():
		m.point(p, mixer)
	case down != 0:
		m.moveTo((m.at + down + len(m.items)) % len(m.items))
		mixer.Click(false)
	case across != 0 && m.items[m.at].adjust != nil:
		m.items[m.at].adjust(across)
		mixer.Click(false)
	case chooses(p) && m.items[m.at].do != nil:
		mixer.Click(true)
		m.items[m.at].do()
	}
}

// point selects the row under the pointer, and carries out a click on it.
func (m *menu) point(p controls.Press, mixer *sound.Mixer) {
	name, at := p.Spot.Name, p.Spot.Index
	if p.ClickedOn(scrollSpot) {
		m.first = min(max(m.first+at*maxRows/2, 0), len(m.items)-m.rows())
		m.at = min(max(m.at, m.first), m.first+m.rows()-1)
	}
	if name != rowSpot && name != lessSpot && name != moreSpot || at >= len(m.items) {
		return
	}
	m.moveTo(at)
	switch it := m.items[at]; {
	case !p.Clicked:
	case name == lessSpot && it.adjust != nil:
		it.adjust(-1)
		mixer.Click(false)
	case name == moreSpot && it.adjust != nil:
		it.adjust(1)
		mixer.Click(false)
	case it.do != nil:
		mixer.Click(true)
		it.do()
	}
}

// width returns the room that the widest row needs.
func (m *menu) width(c *vector.Canvas) (width float64) {
	cells := measureColumns(c, m.items).total()
	for _, it := range m.items {
		w := c.Measure(left(itemSize, 1), it.label)
		switch {
		case it.cells != nil:
			w += cells
		case it.adjust != nil:
			w += 20 + adjustWidth
		case it.value != "":
			w += 40 + c.Measure(left(bodySize, 1), it.value)
		}
		width = max(width, w)
	}
	return width
}

// draw puts labels at x and values at their right, with y the first baseline.
func (m *menu) draw(c *vector.Canvas, x, valueRight, y float64) {
	top, columns, labels := y, measureColumns(c, m.items), 0.0
	for _, it := range m.items {
		labels = max(labels, c.Measure(left(itemSize, 1), it.label))
	}
	for i := m.first; i < min(m.first+maxRows, len(m.items)); i++ {
		it, bright := m.items[i], soft
		if i == m.at {
			bright = 1
			drawPointer(c, x-24, y+itemSize/2)
		}
		row := rowAt(x, valueRight, y)
		c.Mark(row, rowSpot, i)
		c.Text(x, y, within(valueRight-x+1, left(itemSize, bright)), it.label)
		switch {
		case it.cells != nil:
			columns.draw(c, min(x+labels, (x+valueRight)/2), valueRight, y, bright, it.cells)
		case it.adjust != nil:
			drawAdjuster(c, row, i, bright, it.value)
		default:
			room := max(valueRight-x-c.Measure(left(itemSize, 1), it.label)-20, 60)
			c.Text(valueRight, y, within(room, verbatim(right(bodySize, bright))), it.value)
		}
		y -= rowPitch
	}
	if m.first > 0 {
		drawScroller(c, valueRight+28, top+itemSize/2, -1)
	}
	if m.first+maxRows < len(m.items) {
		drawScroller(c, valueRight+28, y+rowPitch+itemSize/2, 1)
	}
}

// rowAt returns the room of a row whose text runs from x to end, on the baseline y.
func rowAt(x, end, y float64) vector.Rect {
	bottom := y + (itemSize-rowPitch)/2
	return vector.Rect{Left: x - 44, Right: end + 12, Bottom: bottom, Top: bottom + rowPitch}
}

// drawAdjuster draws a value between two arrows, each of which has its half of the room.
func drawAdjuster(c *vector.Canvas, row vector.Rect, index int, bright float64, value string) {
	less, more, y := row, row, row.Bottom+rowPitch/2
	less.Left, less.Right = row.Right-adjustWidth, row.Right-adjustWidth/2
	more.Left = less.Right
	c.Mark(less, lessSpot, index)
	c.Mark(more, moreSpot, index)
	drawArrow(c, less.Left+16, y, -1, 0, bright*soft)
	drawArrow(c, more.Right-16, y, 1, 0, bright*soft)
	c.Text(more.Left, y-bodySize/2, within(adjustWidth-56, verbatim(centred(bodySize, bright))), value)
}

// drawScroller shows that there are more rows above (-1) or below (1).
func drawScroller(c *vector.Canvas, x, y float64, way int) {
	drawArrow(c, x, y, 0, -float64(way), 1)
	c.MarkButton(vector.Rect{Left: x - 18, Right: x + 18, Bottom: y - 30, Top: y + 30}, scrollSpot, way)
}

// drawArrow draws an arrowhead that points along dx, dy, which is one long.
func drawArrow(c *vector.Canvas, x, y, dx, dy, bright float64) {
	const size = 6
	tipX, tipY := x+dx*size/2, y+dy*size/2
	c.Line(tipX-size*(dx+dy), tipY-size*(dy+dx), tipX, tipY, space.PlainInk, bright)
	c.Line(tipX, tipY, tipX-size*(dx-dy), tipY-size*(dy-dx), space.PlainInk, bright)
}
