package vector

// Shrink fits all that has been drawn so far into a part of the canvas, and
// cuts off what lay outside the field.
func (c *Canvas) Shrink(into Rect) {
	const far = 1e6
	for _, outside := range [...]Rect{{-far, -far, 0, far}, {Width, -far, far, far}, {-far, -far, far, 0}, {-far, Height, far, far}} {
		c.Erase(outside)
	}
	c.place(into.Left, into.Bottom, (into.Right-into.Left)/Width)
}

// Magnify enlarges the frame and its spots until a part of it, moved to the
// middle, nearly fills the canvas. A part that is large already is left alone.
func (c *Canvas) Magnify(part Rect) {
	const margin, most, least = 32, 1.8, 1.05
	scale := min((Width-2*margin)/(part.Right-part.Left), (Height-2*margin)/(part.Top-part.Bottom), most)
	if scale < least {
		return
	}
	x, y := Width/2-scale*(part.Left+part.Right)/2, Height/2-scale*(part.Bottom+part.Top)/2
	c.place(x, y, scale)
	for i := range c.Spots {
		r := &c.Spots[i].Rect
		*r = Rect{x + r.Left*scale, y + r.Bottom*scale, x + r.Right*scale, y + r.Top*scale}
	}
}

// place scales every segment, and then moves it.
func (c *Canvas) place(across, up, by float64) {
	x, y, scale := float32(across), float32(up), float32(by)
	for i := range c.Segments {
		s := &c.Segments[i]
		s.X0, s.Y0, s.X1, s.Y1 = x+s.X0*scale, y+s.Y0*scale, x+s.X1*scale, y+s.Y1*scale
		s.Weight *= (1 + scale) / 2 // by less, so that lines neither break up nor clot
	}
}
