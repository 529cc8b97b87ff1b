package display

import (
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// Shape makes the window fullscreen, or gives it a width. It acts only on a
// change, so a window that the player has dragged to size stays so.
func (w *Window) Shape(fullscreen bool, width int) { w.shape.change(w, fullscreen, width) }

// FrameRate returns a cap for the frame rate: a little above the monitor's, so
// that vsync sets the pace where it works, or 60 if the monitor does not say.
func (w *Window) FrameRate() float64 {
	if mode, ok := w.mode(); ok && mode.rate > 0 {
		return float64(mode.rate) * 1.04
	}
	return 60
}

// resized reports a size that is worth opening with next time, in pixels before scaling.
func (w *Window) resized(width, height int) {
	if w.shape.fullscreen || width == 0 || height == 0 || w.glfw.GetAttrib(glfw.Maximized) == glfw.True { //nolint:misspell // glfw's name
		return
	}
	scale, _ := w.glfw.GetContentScale()
	if runtime.GOOS == "darwin" || scale <= 0 {
		scale = 1
	}
	w.events = append(w.events, controls.Event{Kind: controls.Resized, X: float64(float32(width) / scale), Y: float64(float32(height) / scale)})
}

func (w *Window) bounds() image.Rectangle {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// monitor returns the monitor that holds the middle of the window, or nil if there is none.
func (w *Window) monitor() *glfw.Monitor {
	bounds := w.bounds()
	middle := bounds.Min.Add(bounds.Max).Div(2)
	for _, m := range glfw.GetMonitors() {
		left, top := m.GetPos()
		if mode := m.GetVideoMode(); mode != nil && middle.In(image.Rect(left, top, left+mode.Width, top+mode.Height)) {
			return m
		}
	}
	return glfw.GetPrimaryMonitor()
}

// workArea returns the part of a monitor that is left for windows, and its
// window pixels to one of ours. Without a monitor the area is empty.
func workArea(m *glfw.Monitor) (area image.Rectangle, scale float32) {
	if m == nil {
		return area, 1
	}
	x, y, width, height := m.GetWorkarea()
	scale, _ = m.GetContentScale()
	if runtime.GOOS == "darwin" || scale <= 0 { // macOS scales by itself
		scale = 1
	}
	return image.Rect(x, y, x+width, y+height), scale
}

func (w *Window) mode() (videoMode, bool) {
	if monitor := w.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil {
			return videoMode{mode.Width, mode.Height, mode.RefreshRate}, true
		}
	}
	return videoMode{}, false
}

func (w *Window) fill(mode videoMode) {
	w.windowed = w.bounds()
	w.glfw.SetMonitor(w.monitor(), 0, 0, mode.width, mode.height, mode.rate)
	w.hidePointer(true)
}

func (w *Window) unfill() {
	r := w.windowed
	w.glfw.SetMonitor(nil, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), glfw.DontCare)
}

func (w *Window) resize(width int) {
	area, scale := workArea(w.monitor())
	pixels := int(float32(fit(width, area.Size(), scale)) * scale)
	w.glfw.SetSize(pixels, pixels*3/4)
	w.pullIn(image.Pt(pixels, pixels*3/4), area)
}

// pullIn moves a window of a size so that none of it is off the screen.
func (w *Window) pullIn(size image.Point, area image.Rectangle) {
	at := w.bounds().Min
	if to := pulledIn(image.Rectangle{at, at.Add(size)}, area); to != at {
		w.glfw.SetPos(to.X, to.Y)
	}
}

func (w *Window) useVsync() { glfw.SwapInterval(1) }
