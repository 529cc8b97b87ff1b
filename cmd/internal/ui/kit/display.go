package kit

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
)

// Display is what the pages are shown on. The zero value is a window, which always shows just the field.
type Display struct {
	Width, Height float64 // in points
	Touch         bool    // the player last used a finger
}

// Compact reports whether pages are laid out in points, to fill the display.
// Otherwise they are laid out on the field, which is scaled to fit it.
func (d Display) Compact() bool {
	if d.Width == 0 {
		return false
	}
	return d.Touch || Large[Tiny]*min(d.Width/vector.Width, d.Height/vector.Height) < LeastCapital
}

// Sideways reports whether it is wider than it is high.
func (d Display) Sideways() bool { return d.Width > d.Height }

// Bounds returns the canvas that it needs.
func (d Display) Bounds() vector.Rect {
	if d.Compact() {
		return vector.Rect{Right: d.Width, Top: d.Height}
	}
	return vector.Whole()
}

// zoom is how much larger things are on a tablet than on a phone.
func (d Display) zoom() float64 { return min(max(min(d.Width, d.Height)/440, 1), 1.35) }

func (d Display) sizes() Sizes {
	if !d.Compact() {
		return Large
	}
	sizes := compactSizes
	for i := range sizes {
		sizes[i] *= d.zoom()
	}
	return sizes
}

// fieldIn returns the largest field that fits in the middle of a rectangle.
func fieldIn(r vector.Rect) vector.Rect {
	return scaledField(r, min(r.Width()/vector.Width, r.Height()/vector.Height))
}

// fieldOver returns the smallest that covers it.
func fieldOver(r vector.Rect) vector.Rect {
	return scaledField(r, max(r.Width()/vector.Width, r.Height()/vector.Height))
}

func scaledField(r vector.Rect, scale float64) vector.Rect {
	x, y := r.Centre()
	width, height := scale*vector.Width, scale*vector.Height
	return vector.Rect{Right: width, Top: height}.Moved(x-width/2, y-height/2)
}
