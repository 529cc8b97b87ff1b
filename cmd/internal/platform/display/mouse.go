package display

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// mouse is what a window remembers of the mouse between events.
type mouse struct {
	x, y float64 // in the window
	// settled is false until the first report after the pointer has come in. That
	// one is no move: a window that opens under a resting mouse gets it too.
	settled bool
	hidden  bool
	turned  float64 // of a notch; a touchpad scrolls by less than one
}

func (w *Window) listenToMouse() {
	w.glfw.SetCursorEnterCallback(func(*glfw.Window, bool) { w.mouse.settled = false })
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		w.mouse.x, w.mouse.y = x, y
		if w.mouse.settled {
			w.hidePointer(false)
			w.point(controls.PointerMove, 0)
		}
		w.mouse.settled = true
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		switch {
		case button != glfw.MouseButtonLeft:
		case action == glfw.Press:
			w.point(controls.PointerDown, 0)
		default:
			w.point(controls.PointerUp, 0)
		}
	})
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, by float64) {
		w.mouse.turned += by
		if notches := int(w.mouse.turned); notches != 0 {
			w.mouse.turned -= float64(notches)
			w.point(controls.Wheel, notches)
		}
	})
	w.mouse.x, w.mouse.y = w.glfw.GetCursorPos()
}

func (w *Window) point(kind controls.Kind, notches int) {
	width, height := w.glfw.GetSize()
	x, y := onField(w.mouse.x, w.mouse.y, width, height)
	w.events = append(w.events, controls.Event{Kind: kind, X: x, Y: y, Notches: notches})
}

// onField turns a point of a window, measured from its top left, into one of the field.
func onField(x, y float64, windowWidth, windowHeight int) (fieldX, fieldY float64) {
	left, top, width, _ := field(windowWidth, windowHeight)
	scale := vector.Width / float64(max(width, 1))
	return (x - float64(left)) * scale, vector.Height - (y-float64(top))*scale
}

// hidePointer keeps the arrow out of the picture while the player is on the keys.
func (w *Window) hidePointer(hidden bool) {
	if hidden == w.mouse.hidden {
		return
	}
	w.mouse.hidden = hidden
	mode := glfw.CursorNormal
	if hidden {
		mode = glfw.CursorHidden
	}
	w.glfw.SetInputMode(glfw.CursorMode, mode)
}
