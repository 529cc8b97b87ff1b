package app

import (
	"image"
	"time"
)

// dragSettles is how long a window must keep a size before it is stored.
const dragSettles = 700 * time.Millisecond

// windowSize stores the size that the player drags the window to, once they have stopped.
type windowSize struct {
	keep     func(image.Point)
	unstored image.Point
	left     time.Duration
}

func (w *windowSize) resized(to image.Point) { w.unstored, w.left = to, dragSettles }

func (w *windowSize) update(dt time.Duration) {
	w.left -= dt
	if w.left <= 0 {
		w.flush()
	}
}

func (w *windowSize) flush() {
	if w.unstored != (image.Point{}) {
		w.keep(w.unstored)
		w.unstored = image.Point{}
	}
}
