package kit

import (
	"math"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

const (
	// guardFor is how long a guarded page ignores flight keys and taps. After ignoring one
	// that would have chosen something, it wants a pause of mashGap, which is shorter than any person's second thought.
	guardFor = 900 * time.Millisecond
	mashGap  = 400 * time.Millisecond
	// A click so soon after one that changed the screen, and so near it, is the other half of a double click.
	doubleWithin = 450 * time.Millisecond
	doubleNear   = 10
	// A pad has no repeating of its own.
	repeatAfter, repeatEvery = 400 * time.Millisecond, 90 * time.Millisecond
)

// guards tell what the player means from what their hands do by themselves.
type guards struct {
	deaf time.Duration // left of the guard

	clickX, clickY float64
	sinceClick     time.Duration
	turned         bool // the screen has changed since that click

	held    controls.Event // a direction on a pad, if one is down
	heldFor time.Duration
}

// pass lets time go by, and adds to some events the repeats of a held direction.
func (g *guards) pass(dt time.Duration, events []controls.Event) []controls.Event {
	g.deaf -= dt
	g.sinceClick += dt
	g.heldFor += min(dt, LongFrame)
	if g.held.Pad == 0 || g.heldFor < repeatAfter {
		return events
	}
	g.heldFor -= repeatEvery
	return slices.Insert(events, 0, controls.Event{Kind: controls.Repeat, Key: g.held.Key, Pad: g.held.Pad})
}

// turn notes that the screen has changed, to a new one or back to an old.
func (g *guards) turn(fresh bool) {
	g.turned = true
	g.held = controls.Event{}
	g.deaf = 0
	if fresh {
		g.deaf = guardFor
	}
}

// noteHeld notes which direction a pad is holding.
func (g *guards) noteHeld(p controls.Press) {
	switch across, down := direction(p.Command); {
	case p.Kind == controls.Down && p.Pad > 0 && across+down != 0:
		g.held, g.heldFor = p.Event, 0
	case p.Kind == controls.Away, p.Kind == controls.Up && p.Key == g.held.Key:
		g.held = controls.Event{}
	}
}

// mashed reports whether a press on a guarded page is to be ignored.
func (g *guards) mashed() bool {
	if g.deaf > 0 {
		g.deaf = max(g.deaf, mashGap)
	}
	return g.deaf > 0
}

// doubled reports whether a click is to be ignored.
func (g *guards) doubled(x, y float64) bool {
	if g.turned && g.sinceClick < doubleWithin && math.Hypot(x-g.clickX, y-g.clickY) < doubleNear {
		return true
	}
	g.clickX = x
	g.clickY = y
	g.sinceClick = 0
	g.turned = false
	return false
}
