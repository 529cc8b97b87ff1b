package display

import "image"

// The room that a system's frame takes round a window, in pixels before HiDPI
// scaling. A window cannot be asked until it is open.
const (
	borderHeight = 40
	borderWidth  = 16
)

const (
	leastWidth   = 64
	leastDragged = 320 // a window that was left smaller opens large enough to be found
)

// fit returns the largest width, up to the one asked for, at which a window and
// its frame lie within room. Widths are in pixels before scaling.
func fit(width int, room image.Point, scale float32) int {
	if room.X <= 0 || room.Y <= 0 {
		return width
	}
	across, down := int(float32(room.X)/scale)-borderWidth, int(float32(room.Y)/scale)-borderHeight
	return max(min(width, across, down*4/3), leastWidth)
}

// firstSize returns the size to open with: the one that the window was dragged
// to, if any, as far as it fits in room.
func firstSize(width int, dragged, room image.Point, scale float32) image.Point {
	if dragged == (image.Point{}) {
		width = fit(width, room, scale)
		return image.Pt(width, width*3/4)
	}
	if room.X > 0 && room.Y > 0 {
		dragged.X = min(dragged.X, int(float32(room.X)/scale)-borderWidth)
		dragged.Y = min(dragged.Y, int(float32(room.Y)/scale)-borderHeight)
	}
	return image.Pt(max(dragged.X, leastDragged), max(dragged.Y, leastDragged*3/4))
}

// pulledIn returns where a window must be so as not to hang over the right or the foot of room.
func pulledIn(window, room image.Rectangle) image.Point {
	if room.Empty() {
		return window.Min
	}
	return window.Min.Sub(image.Pt(max(window.Max.X-room.Max.X, 0), max(window.Max.Y-room.Max.Y, 0)))
}

// videoMode is a monitor's size in pixels, and its refresh rate in hertz.
type videoMode struct{ width, height, rate int }

// pane is what shape needs of a window.
type pane interface {
	// mode asks the window's monitor, which is slow.
	mode() (_ videoMode, ok bool)
	fill(videoMode)
	unfill()
	resize(width int)
	useVsync()
}

// shape is the form that a window has been asked to take.
type shape struct {
	width              int
	fullscreen, filled bool // asked for; achieved
}

// change acts only on what differs from the last call.
func (s *shape) change(p pane, fullscreen bool, width int) {
	if fullscreen != s.fullscreen {
		s.fullscreen = fullscreen
		if s.filled {
			p.unfill()
			s.filled = false
		} else if mode, ok := p.mode(); ok && fullscreen {
			p.fill(mode) // the very mode that it has, so that the monitor does not switch
			s.filled = true
		}
		p.useVsync() // Windows forgets it whenever the window changes monitor
	}
	if width != s.width && !s.filled {
		s.width = width
		p.resize(width)
	}
}
