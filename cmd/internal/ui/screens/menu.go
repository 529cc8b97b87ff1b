package screens

import (
	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	rowPitch = 31.0
	maxRows  = 14
)

// item is a row of a menu.
type item struct {
	label, value string
	about        string // shown while the row is selected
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

// arrow returns which way p points, if it is an arrow that is down or repeating.
func arrow(p controls.Press) (across, down int) {
	if p.Kind == controls.Down || p.Kind == controls.Repeat {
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

// width returns the room that the widest row needs.
func (m *menu) width(c *vector.Canvas) (width float64) {
	for _, it := range m.items {
		w := c.Measure(left(itemSize, 1), it.label)
		if it.value != "" {
			w += 40 + c.Measure(left(bodySize, 1), it.value)
		}
		width = max(width, w)
	}
	return width
}

// draw puts labels at x and values at their right, with y the first baseline.
func (m *menu) draw(c *vector.Canvas, x, valueRight, y float64) {
	if m.first > 0 {
		drawChevron(c, x-22, y+14, 1)
	}
	for i, it := range m.items[m.first:min(m.first+maxRows, len(m.items))] {
		bright := soft
		if m.first+i == m.at {
			bright = 1
			drawPointer(c, x-24, y+itemSize/2)
		}
		c.Text(x, y, left(itemSize, bright), it.label)
		c.Text(valueRight, y, verbatim(right(bodySize, bright)), it.value)
		y -= rowPitch
	}
	if m.first+maxRows < len(m.items) {
		drawChevron(c, x-22, y+rowPitch-12, -1)
	}
}

// drawPointer draws a small ship, pointing right.
func drawPointer(c *vector.Canvas, x, y float64) {
	const scale = 0.72
	hull := game.Emblem()
	for i, a := range hull {
		b := hull[(i+1)%len(hull)]
		c.Line(x+scale*a.X, y+scale*a.Y, x+scale*b.X, y+scale*b.Y, space.Player1Ink, 1)
	}
}

// drawChevron shows that there are more rows above (1) or below (-1).
func drawChevron(c *vector.Canvas, x, y, way float64) {
	c.Line(x-6, y, x, y+6*way, space.PlainInk, soft)
	c.Line(x+6, y, x, y+6*way, space.PlainInk, soft)
}
