package vector

import (
	"math"

	"github.com/quarter/quarter/space"
)

// fillWeight is thick enough for lines a pixel apart to merge, and thin enough to glow little.
const fillWeight = 0.85

// Fill lights a rectangle, line by line as a raster would.
func (c *Canvas) Fill(r Rect, ink space.Ink, bright float64) {
	const inset = 0.5
	for line := range int(math.Round(r.Top - r.Bottom)) {
		y := r.Bottom + inset + float64(line)
		c.add(r.Left+inset, y, r.Right-inset, y, fillWeight, c.colour(ink, bright))
	}
}
