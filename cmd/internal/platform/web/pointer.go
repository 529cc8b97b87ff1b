//go:build js

package web

import "github.com/quarter/quarter/cmd/internal/ui/controls"

// notchPixels is how far a page scrolls for one notch of a wheel.
const notchPixels = 100

func (d *devices) listenToPointers() {
	canvas := d.picture.canvas
	for name, kind := range map[string]controls.Kind{
		"pointermove": controls.PointerMove, "pointerdown": controls.PointerDown,
		"pointerup": controls.PointerUp, "pointercancel": controls.PointerUp,
	} {
		on(canvas, name, func(e event) { d.point(kind, e) })
	}
	on(canvas, "wheel", d.scroll)
	// A long press must bring up no menu or magnifier, and a double tap must not zoom.
	on(canvas, "touchstart", preventDefault)
	if window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		d.cabinet.Controls.Read(controls.Event{Kind: controls.PointerMove, Finger: true})
	}
}

func (d *devices) point(kind controls.Kind, raw event) {
	e := controls.Event{Kind: kind, Pointer: raw.Get("pointerId").Int(), Finger: raw.Get("pointerType").String() == "touch"}
	e.X, e.Y = d.picture.onFrame(raw)
	if raw.Get("button").Int() > 0 { // not the main one
		return
	}
	if raw.Get("type").String() == "pointercancel" {
		d.add(controls.Event{Kind: controls.PointerUp, Pointer: e.Pointer, Finger: e.Finger, Dragging: true})
		return
	}
	if kind == controls.PointerDown && raw.Get("isTrusted").Bool() {
		d.picture.canvas.Call("setPointerCapture", raw.Get("pointerId")) // to hear of its release anywhere
	}
	d.showPointer(true)
	d.add(e)
}

func (d *devices) scroll(raw event) {
	if raw.Get("ctrlKey").Bool() { // the browser's zoom
		return
	}
	preventDefault(raw)
	d.turned -= min(max(raw.Get("deltaY").Float()/notchPixels, -1), 1)
	e := controls.Event{Kind: controls.Wheel, Notches: int(d.turned)}
	if e.Notches != 0 {
		d.turned -= float64(e.Notches)
		e.X, e.Y = d.picture.onFrame(raw)
		d.add(e)
	}
}

// showPointer keeps the arrow out of the picture while the player is on the keys.
func (d *devices) showPointer(shown bool) {
	d.picture.stage.Get("classList").Call("toggle", "keys", !shown)
}
