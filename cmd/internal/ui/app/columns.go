package app

import "github.com/quarter/quarter/cmd/internal/media/vector"

const columnGap = 34.0

// columns are the widths of a menu's cells, each with the gap before it.
type columns []float64

func measureColumns(c *vector.Canvas, items []item) (widths columns) {
	for _, it := range items {
		for i, cell := range it.cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], columnGap+c.Measure(verbatim(left(bodySize, 1)), cell))
		}
	}
	return widths
}

func (widths columns) total() (total float64) {
	for _, w := range widths {
		total += w
	}
	return total
}

// draw writes a row's cells, each against the right of its column. The columns
// spread over the room between from and to, and the text shrinks if that is too little.
func (widths columns) draw(c *vector.Canvas, from, to, y, bright float64, cells []string) {
	scale, x := (to-from)/widths.total(), from
	for i, cell := range cells {
		x += scale * widths[i]
		c.Text(x, y, verbatim(right(min(scale, 1)*bodySize, bright)), cell)
	}
}
