package app

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

const (
	dialogPadding = 56.0
	linePitch     = 27.0
	dimmed        = 0.4
	menuHints     = "{confirm} choose     {back} back"
)

// dialog is a box over the dimmed game: a heading, some lines, and a menu.
// Escape cancels it.
type dialog struct {
	base
	menu
	heading string
	lines   []string
	hints   string
	least   float64 // width, for a box whose contents change
	quoting bool    // the lines may be a stranger's words
}

func newDialog(sh shell, name, heading string, lines ...string) dialog {
	return dialog{base: base{shell: sh, name: name}, heading: heading, lines: lines, hints: menuHints}
}

func (d *dialog) press(p controls.Press) {
	if backsOut(p) || len(d.items) == 0 && chooses(p) {
		d.mixer.Click(false)
		d.stack.Cancel()
		return
	}
	d.menu.press(p, d.mixer)
}

func (d *dialog) draw(c *vector.Canvas) {
	if d.covered {
		return // one box at a time is easier to read
	}
	rows, height, explains := d.width(c), 118.0, false
	width := max(d.least, 300, rows, c.Measure(centred(headingSize, 1), d.heading), c.Measure(centred(smallSize, 1), d.hints))
	body := centred(bodySize, 0.9)
	body.Keys = !d.quoting
	for _, line := range d.lines {
		width = max(width, c.Measure(body, line))
	}
	for _, it := range d.items {
		width, explains = max(width, c.Measure(centred(smallSize, 1), it.about)), explains || it.about != ""
	}
	width = min(width, vector.Width-2*dialogPadding-24)
	height += linePitch*float64(len(d.lines)) + rowPitch*float64(d.rows())
	if len(d.lines) > 0 {
		height += 12
	}
	if explains {
		height += 36
	}

	y := panel(c, width+2*dialogPadding, height+20, d.heading, d.hints)
	for _, line := range d.lines {
		c.Text(middle, y, within(width, body), line)
		y -= linePitch
	}
	if len(d.lines) > 0 {
		y -= 12
	}
	rows = max(rows, d.least)
	d.menu.draw(c, middle-rows/2+8, middle+rows/2+8, y)
	c.Text(middle, y-rowPitch*float64(d.rows())-8, within(width, centred(smallSize, soft)), d.about())
}

// panel dims what is beneath, clears a box in the middle, and returns its first free baseline.
// A click outside the box backs out.
func panel(c *vector.Canvas, width, height float64, heading, hints string) (y float64) {
	box := vector.Rect{Left: middle - width/2, Right: middle + width/2, Bottom: (vector.Height - height) / 2, Top: (vector.Height + height) / 2}
	c.Focus = box
	c.Dim(dimmed)
	c.Erase(box)
	c.Box(box, faint)
	c.Text(middle, box.Top-50, within(width-40, centred(headingSize, 1)), heading)
	c.Mark(vector.Whole(), "{back}", 0)
	c.Mark(box, "", 0)
	drawHints(c, middle, box.Bottom+22, within(width-40, centred(smallSize, soft)), hints)
	return box.Top - 94
}
