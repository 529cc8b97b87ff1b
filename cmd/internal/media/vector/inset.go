package vector

import "slices"

// Clip has something drawn, and keeps only what falls within a rectangle.
func (c *Canvas) Clip(within Rect, draw func()) {
	earlier, written := c.Segments, c.Written
	c.Segments, c.Written = earlier[len(earlier):], written[len(written):]
	draw()
	for _, s := range c.Segments {
		if in, out := s.crossing(within); in < out {
			earlier = append(earlier, s.part(in, out))
		}
	}
	cut := func(w Writing) bool { return w.Top > within.Top || w.Bottom < within.Bottom }
	written = append(written, slices.DeleteFunc(c.Written, cut)...)
	c.Segments, c.Written = earlier, written
}

// Inset has something drawn in the field's coordinates, and fits the field into a part of the canvas.
func (c *Canvas) Inset(into Rect, draw func()) {
	segments, written := len(c.Segments), len(c.Written)
	c.Clip(Whole(), draw)
	scale := into.Width() / Width
	x := float32(into.Left)
	y := float32(into.Bottom)
	by := float32(scale)
	for i := segments; i < len(c.Segments); i++ {
		s := &c.Segments[i]
		s.X0 = x + s.X0*by
		s.Y0 = y + s.Y0*by
		s.X1 = x + s.X1*by
		s.Y1 = y + s.Y1*by
		s.Weight *= (1 + by) / 2 // by less, so that lines neither break up nor clot
	}
	for i := written; i < len(c.Written); i++ {
		r := &c.Written[i].Rect
		*r = Rect{r.Left * scale, r.Bottom * scale, r.Right * scale, r.Top * scale}.Moved(into.Left, into.Bottom)
	}
}
