package vector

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
