//go:build js

package web

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/app"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

// devices is all that the player plays with.
type devices struct {
	cabinet *app.App
	picture *picture

	// hurry has a frame played before the browser gets its thread back, and so within the player's gesture.
	hurry func()

	events, polled []controls.Event
	layout         input.Layout
	turned         float64 // of a notch of the wheel
	keyIsDown      bool    // and has been taken by the game
	anyPad         bool    // has been connected
}

func newInput(cabinet *app.App, p *picture) *devices {
	d := &devices{cabinet: cabinet, picture: p, layout: input.Layout{}, hurry: func() {}}
	d.listenToKeys()
	d.listenToPointers()
	away := func(event) { d.away() }
	on(window, "blur", away)
	on(p.canvas, "webglcontextlost", away)
	d.listenToPads()
	return d
}

func (d *devices) away() { d.add(controls.Event{Kind: controls.Away}) }

// add keeps an event for the next frame.
func (d *devices) add(e controls.Event) { d.events = append(d.events, e) }

// Poll never waits. The result is valid until the next call.
func (d *devices) Poll(time.Duration) []controls.Event {
	d.polled, d.events = d.events, d.polled[:0]
	return d.polled
}

// Layout is for loop.Input.
func (d *devices) Layout() input.Layout { return d.layout }

// Closing is for loop.Input. A page is closed without being asked.
func (d *devices) Closing() bool { return false }
