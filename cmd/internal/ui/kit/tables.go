package kit

import (
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
)

// Tile is a figure, with what it counts beneath it.
type Tile struct {
	Figure, Label string
	Ink           space.Ink
	Frame         float64 // how bright its frame is, if it has one
}

// Tiles are set out in as few rows as they fit in.
type Tiles []Tile

// pitch returns the width that each needs. A label may wrap, if it is long.
func (tiles Tiles) pitch(l *layout) (width float64) {
	for _, t := range tiles {
		width = max(width, l.measure(Heading, t.Figure), min(l.measure(Small, t.Label), 10*l.size[Small]))
	}
	return width + 2.4*l.size[Small]
}

func (tiles Tiles) wants(l *layout) float64 { return tiles.pitch(l) * float64(len(tiles)) }

func (tiles Tiles) place(l *layout) {
	fit := max(int(l.width/tiles.pitch(l)+0.001), 1)
	rows := max((len(tiles)+fit-1)/fit, 1)
	across := max((len(tiles)+rows-1)/rows, 1)
	pitch, padding := l.width/float64(across), 0.5*l.size[Small]
	for row := range slices.Chunk(tiles, across) {
		first, tallest := len(l.elements), 0.0
		for i, t := range row {
			e := l.element(Paragraph, t.Figure+" "+t.Label, l.left+pitch*float64(i), pitch)
			height := padding + l.write(&e, padding, pitch-2*padding, padding, Inked(t.Ink, Centred(l.size[Heading], 1)), t.Figure)
			height += l.write(&e, padding, pitch-2*padding, height-padding/2, Centred(l.size[Small], Soft), t.Label) + padding
			e.paint = func(c *vector.Canvas, at vector.Rect, _ bool) { c.Box(at.Grown(-3), t.Ink, t.Frame) }
			tallest = max(tallest, height)
			l.add(e, height)
		}
		l.y -= tallest
		for i := range row {
			l.elements[first+i].Bottom = l.y
		}
	}
}

// Table is lines of cells, in columns. Where those do not fit, each line is a paragraph.
type Table []Line

// Line is a line of a Table.
type Line struct {
	Cells []string
	Ink   space.Ink
}

// columns are the widths of some cells, each with the gap before it.
type columns []float64

func (widths *columns) include(l *layout, cells []string) {
	for i, cell := range cells {
		if i == len(*widths) {
			*widths = append(*widths, 0)
		}
		(*widths)[i] = max((*widths)[i], 1.6*l.size[Body]+l.measure(Body, cell))
	}
}

func (widths columns) total() (total float64) {
	for _, w := range widths {
		total += w
	}
	return total
}

// write spreads cells from left to end, each against the right of its column.
func (widths columns) write(l *layout, e *Element, left, end, down float64, style vector.Style, cells []string) {
	scale := (end - left) / widths.total()
	for i, cell := range cells {
		l.write(e, left, scale*widths[i], down, style, cell)
		left += scale * widths[i]
	}
}

func (t Table) columns(l *layout) (first float64, rest columns) {
	for _, line := range t {
		first = max(first, l.measure(Body, line.Cells[0]))
		rest.include(l, line.Cells[1:])
	}
	return first, rest
}

func (t Table) wants(l *layout) float64 {
	first, rest := t.columns(l)
	return first + rest.total()
}

func (t Table) place(l *layout) {
	first, rest := t.columns(l)
	width := min(l.width, 1.3*t.wants(l))
	for _, line := range t {
		text := strings.Join(line.Cells, "  ")
		e := l.element(Paragraph, text, l.left+(l.width-width)/2, width)
		if first+rest.total() <= width {
			text = line.Cells[0]
			rest.write(l, &e, first, width, 0, Inked(line.Ink, Right(l.size[Body], 1)), line.Cells[1:])
		}
		height := l.write(&e, 0, width, 0, Inked(line.Ink, Left(l.size[Body], 1)), text) + 3
		l.add(e, height)
		l.y -= height
	}
}
