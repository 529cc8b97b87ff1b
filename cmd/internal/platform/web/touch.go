//go:build js

package web

import (
	"image"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/touch"
)

// thumbs feeds the touch controls. They show from the first touch until the next key.
type thumbs struct {
	input  *devices
	panel  touch.Panel
	layout touch.Layout
	height float64 // of the canvas, in points
}

func listenToThumbs(in *devices) {
	t := &thumbs{input: in}
	in.pointed, in.picture.place, in.picture.beside = t.point, t.place, t.draw
	if window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		in.add(controls.Event{Kind: controls.PointerMove, X: -1, Y: -1, Finger: true})
	}
	// A long press must bring up no menu or magnifier, and a double tap must not zoom.
	on(in.picture.canvas, "touchstart", preventDefault)
	on(window, "blur", func(event) {
		t.panel.Lift()
		t.flush()
	})
}

func (t *thumbs) flush() {
	for _, e := range t.panel.Events() {
		t.input.add(e)
	}
}

func (t *thumbs) place(size image.Point, ratio float64) image.Rectangle {
	mode, used := t.input.cabinet.TouchMode()
	if !used {
		return centred(size, ratio)
	}
	t.height = float64(size.Y) / ratio
	t.layout = touch.Arrange(float64(size.X)/ratio, t.height)
	t.panel.Set(t.layout, mode)
	t.flush()
	f := t.layout.Field
	return image.Rect(int(f.Left*ratio), size.Y-int(f.Top*ratio), int(f.Right*ratio), size.Y-int(f.Bottom*ratio))
}

func (t *thumbs) draw(frame *vector.Canvas) []vector.Segment {
	if _, used := t.input.cabinet.TouchMode(); !used {
		return nil
	}
	return t.panel.Draw(frame.Palette)
}

// point gives a finger to the controls, or else to the screens as their pointer.
func (t *thumbs) point(e controls.Event, raw event) (taken bool) {
	if raw.Get("pointerType").String() != "touch" {
		return false
	}
	mode, used := t.input.cabinet.TouchMode()
	x, y := raw.Get("offsetX").Float(), t.height-raw.Get("offsetY").Float()
	if (used || e.Kind != controls.PointerDown) && t.panel.Point(e.Kind, raw.Get("pointerId").Int(), x, y) {
		t.flush()
		return true
	}
	if used && mode.Flying { // a thumb that strays onto the field must not pause the game
		return true
	}
	if raw.Get("type").String() == "pointercancel" {
		e.X, e.Y = -1, -1 // off every spot, so that it is no tap
	}
	e.Finger = true
	t.input.add(e)
	return true
}
