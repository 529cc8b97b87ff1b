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

	// pointed, if set, is offered every pointer's events first, with the place
	// on the field filled in, and reports whether it has taken one.
	pointed func(e controls.Event, raw event) (taken bool)

	events, polled []controls.Event
	layout         input.Layout
	turned         float64 // of a notch of the wheel
	anyPad         bool    // has been connected
}

func newInput(cabinet *app.App, p *picture) *devices {
	d := &devices{cabinet: cabinet, picture: p, layout: input.Layout{}}
	d.listenToKeys()
	d.listenToPointers()
	away := func(event) { d.add(controls.Event{Kind: controls.Away}) }
	on(window, "blur", away)
	on(p.canvas, "webglcontextlost", away)
	d.listenToPads()
	return d
}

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
