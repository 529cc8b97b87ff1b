package kit

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
)

// mostTabs is how many are shown side by side. More are shown one at a time, between arrows.
const mostTabs = 5

func (c *Choice) tabWidth(l *layout, size Size) (width float64) {
	for _, value := range c.Values {
		width += l.measure(size, value) + 1.2*l.size[size]
	}
	return width
}

func (c *Choice) wants(l *layout) float64 {
	if len(c.Values) > mostTabs {
		return 30 * l.size[Item]
	}
	return 1.2 * c.tabWidth(l, Item)
}

func (c *Choice) place(l *layout) {
	height := max(l.target(), 36)
	for _, size := range []Size{Item, Body, Small} {
		if len(c.Values) <= mostTabs && c.tabWidth(l, size) <= l.width {
			c.placeTabs(l, size, height)
			return
		}
	}
	side := max(l.target(), 60)
	e := l.element(Paragraph, c.Values[c.Chosen], l.left+side, l.width-2*side)
	used := l.write(&e, 0, e.Width(), 0, Inked(space.Player1Ink, Centred(l.size[Item], 1)), e.Name)
	height = max(height, used)
	e.lower((height - used) / 2)
	l.addArrow(c, c.Label, -1, l.left, side, height, height/2)
	l.add(e, height)
	l.addArrow(c, c.Label, 1, e.Right, side, height, height/2)
	l.y -= height
}

func (c *Choice) placeTabs(l *layout, size Size, height float64) {
	needed := c.tabWidth(l, size)
	whole := min(l.width, 1.5*needed)
	x := l.left + (l.width-whole)/2
	for i, value := range c.Values {
		e := l.element(Button, value, x, l.measure(size, value)+1.2*l.size[size]+(whole-needed)/float64(len(c.Values)))
		e.do, e.Current = func() { c.Choose(i) }, i == c.Chosen
		style := Centred(l.size[size], Soft)
		if e.Current {
			style = Inked(space.Player1Ink, Centred(l.size[size], 1))
			e.paint = func(c *vector.Canvas, at vector.Rect, _ bool) {
				c.Line(at.Left+8, at.Bottom+3, at.Right-8, at.Bottom+3, space.Player1Ink, 1)
			}
		}
		l.button(e, height, style, value)
		x = e.Right
	}
	l.y -= height
}

// tabs returns the page's, or nil.
func (p *Page) tabs() *Choice {
	for _, b := range slices.Concat(p.Body, p.Foot) {
		if tabs, ok := b.(*Choice); ok {
			return tabs
		}
	}
	return nil
}
