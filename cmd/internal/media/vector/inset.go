package vector

import "slices"

// Shrink fits all that has been drawn so far into a part of the canvas, and
// cuts off what lay outside the field.
func (c *Canvas) Shrink(into Rect) {
	const far = 1e6
	for _, outside := range [...]Rect{{-far, -far, 0, far}, {Width, -far, far, far}, {-far, -far, far, 0}, {-far, Height, far, far}} {
		c.Erase(outside)
	}
	x, y, scale := float32(into.Left), float32(into.Bottom), float32((into.Right-into.Left)/Width)
	for i := range c.Segments {
		s := &c.Segments[i]
		s.X0, s.Y0, s.X1, s.Y1 = x+s.X0*scale, y+s.Y0*scale, x+s.X1*scale, y+s.Y1*scale
		s.Weight *= (1 + scale) / 2 // thinner, but not so thin as to break up
	}
}

// Fade is Erase with a soft edge: lines dim as they come within reach of the hole.
func (c *Canvas) Fade(r Rect, reach float64) {
	c.Erase(r)
	for i := range c.Segments {
		s := &c.Segments[i]
		x, y := float64(s.X0+s.X1)/2, float64(s.Y0+s.Y1)/2
		away := max(r.Left-x, x-r.Right, r.Bottom-y, y-r.Top, 0)
		s.Colour = s.Colour.times(min(away/reach, 1))
	}
	c.Segments = slices.DeleteFunc(c.Segments, func(s Segment) bool { return s.Colour == Colour{} })
}
