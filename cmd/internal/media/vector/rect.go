package vector

// Rect is an upright rectangle.
type Rect struct{ Left, Bottom, Right, Top float64 }

// Whole returns all of the field.
func Whole() Rect { return Rect{Right: Width, Top: Height} }

// Width returns how wide it is.
func (r Rect) Width() float64 { return r.Right - r.Left }

// Height returns how high it is.
func (r Rect) Height() float64 { return r.Top - r.Bottom }

// Centre returns its middle.
func (r Rect) Centre() (x, y float64) { return (r.Left + r.Right) / 2, (r.Bottom + r.Top) / 2 }

// Moved returns it further right, and further up.
func (r Rect) Moved(across, up float64) Rect {
	return Rect{r.Left + across, r.Bottom + up, r.Right + across, r.Top + up}
}

// Grown returns it with a margin on every side.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.Left - by, r.Bottom - by, r.Right + by, r.Top + by}
}

// Holds reports whether a point is in it.
func (r Rect) Holds(x, y float64) bool {
	return x >= r.Left && x < r.Right && y >= r.Bottom && y < r.Top
}

// Overlaps reports whether two rectangles share more than an edge.
func (r Rect) Overlaps(other Rect) bool {
	return r.Left < other.Right && other.Left < r.Right && r.Bottom < other.Top && other.Bottom < r.Top
}
