package kit

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
)

// layout turns blocks into elements, down a column. Each column starts at a height of 0, and is moved into place afterwards.
type layout struct {
	Display
	size   Sizes
	ruler  *vector.Canvas // measures text, and knows the keys' names
	page   *Page
	focus  int
	across int // keys in a row of the drawn keyboard

	left, width, y float64
	elements       []Element
}

// column is some elements that have been laid out together.
type column struct {
	from, to int
	height   float64
}

// stack lays out blocks, one beneath another.
func (l *layout) stack(left, width float64, blocks ...Block) column {
	from := len(l.elements)
	l.left = left
	l.width = width
	l.y = 0
	l.place(blocks)
	return column{from, len(l.elements), -l.y}
}

// place puts a gap before each block that has anything in it, but for the first.
func (l *layout) place(blocks []Block) {
	for _, b := range blocks {
		y, count := l.y, len(l.elements)
		if l.y < 0 {
			l.y -= l.gap()
		}
		if b.place(l); len(l.elements) == count {
			l.y = y
		}
	}
}

func (l *layout) gap() float64 { return 0.7 * l.size[Body] }

// hang moves a column so that it starts at a height.
func (l *layout) hang(c column, top float64, scrolls bool) {
	for i := c.from; i < c.to; i++ {
		e := &l.elements[i]
		e.Rect, e.Scrolls = e.Moved(0, top), scrolls
	}
}

// wanted returns the width that the widest of some blocks would like.
func (l *layout) wanted(blocks []Block) (width float64) {
	for _, b := range blocks {
		width = max(width, b.wants(l))
	}
	return width
}

// element begins one at the column's end. It has no height until it is added.
func (l *layout) element(role Role, name string, left, width float64) Element {
	return Element{Control: Control{Role: role, Name: name, Rect: vector.Rect{Left: left, Right: left + width, Top: l.y}}, Stop: -1}
}

// add gives an element its height, and leaves the column's end where it was.
func (l *layout) add(e Element, height float64) {
	e.Bottom = e.Top - height
	l.elements = append(l.elements, e)
}

// write wraps text into a part of an element, some way down it, and returns the text's height.
func (l *layout) write(e *Element, left, width, down float64, style vector.Style, text string) (height float64) {
	x := left + width*float64(style.Align)/2
	for _, line := range l.ruler.Wrap(style, text, width) {
		height += leading * style.Size
		e.words = append(e.words, word{x, (leading-1)/2*style.Size - down - height, style, line, style.Bright == Soft})
	}
	return height
}

func (l *layout) measure(size Size, text string) float64 {
	return l.ruler.Measure(Left(l.size[size], 1), text)
}

// target returns the least height of what can be pressed.
func (l *layout) target() float64 {
	if l.Compact() {
		return LeastTarget * l.zoom()
	}
	return 31
}

// button adds one with a label in its middle.
func (l *layout) button(e Element, height float64, style vector.Style, label string) {
	used := l.write(&e, 0, e.Width(), 0, style, label)
	e.lower((height - used) / 2)
	l.add(e, height)
}

// outline paints the frame of a button: always for a finger, and for a mouse when it is there.
func (l *layout) outline() func(*vector.Canvas, vector.Rect, bool) {
	compact := l.Compact()
	return func(c *vector.Canvas, at vector.Rect, focused bool) {
		switch {
		case focused:
			c.Box(at.Grown(-2), space.Player1Ink, Soft)
		case compact:
			c.Box(at.Grown(-2), space.PlainInk, 0.4)
		}
	}
}
