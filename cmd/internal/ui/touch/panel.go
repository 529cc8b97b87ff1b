package touch

import (
	"math"
	"slices"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

// In points.
const (
	reach = 28.0 // how far a thumb may miss a flight button, since the eyes are on the field
	slop  = 8.0  // the same for any other
	seam  = 13.0 // on each side of the line between thrust and fire, a thumb presses both
)

// Panel follows the fingers on the controls. Its zero value has no controls yet.
type Panel struct {
	layout  Layout
	buttons []Button
	fingers []finger
	held    []input.Key // as last told
	events  []controls.Event
}

type finger struct {
	id    int
	began input.Key // or ""
	x     float64
}

// Set gives the panel its layout, or with the zero one takes it away. A finger that is down holds nothing until it is lifted.
func (p *Panel) Set(l Layout) {
	if l == p.layout {
		return
	}
	p.layout, p.buttons = l, nil
	if l != (Layout{}) {
		p.buttons = l.Buttons()
	}
	p.Lift()
}

// Shown reports whether the panel has a layout.
func (p *Panel) Shown() bool { return p.buttons != nil }

// Point takes a finger's PointerDown, PointerMove or PointerUp. One that began on the field holds nothing.
func (p *Panel) Point(kind controls.Kind, id int, x, y float64) {
	i := slices.IndexFunc(p.fingers, func(f finger) bool { return f.id == id })
	switch {
	case kind == controls.PointerDown && !p.layout.Field.Holds(x, y):
		p.fingers = append(p.fingers, finger{id, p.at(x, y), x})
	case i < 0:
		return
	case kind == controls.PointerUp:
		p.fingers = slices.Delete(p.fingers, i, i+1)
	default:
		p.fingers[i].x = x
	}
	p.tell()
}

// Lift lets go of everything, for when the fingers can no longer be followed.
func (p *Panel) Lift() {
	p.fingers = p.fingers[:0]
	p.tell()
}

// Events returns the keys that have gone down or up since the last call. It is valid until the panel is next used.
func (p *Panel) Events() (events []controls.Event) {
	events, p.events = p.events, p.events[:0]
	return events
}

// at returns the key of the nearest button, if one is near enough.
func (p *Panel) at(x, y float64) (key input.Key) {
	nearest := math.Inf(1)
	for _, b := range p.buttons {
		away, allowed := math.Hypot(max(b.Left-x, x-b.Right, 0), max(b.Bottom-y, y-b.Top, 0)), slop
		if slides(b.Key) {
			allowed = reach
		}
		if away <= allowed && away < nearest {
			key, nearest = b.Key, away
		}
	}
	return key
}

func turns(k input.Key) bool  { return k == controls.TouchLeft || k == controls.TouchRight }
func drives(k input.Key) bool { return k == controls.TouchThrust || k == controls.TouchFire }
func slides(k input.Key) bool { return turns(k) || drives(k) }

// holds reports whether a finger is holding a key. On a pair of flight buttons
// only its place across counts, so it cannot drift off them or onto anything else.
func (p *Panel) holds(f finger, k input.Key) bool {
	left, _ := p.layout.left.Centre()
	right, _ := p.layout.right.Centre()
	switch {
	case turns(f.began) && turns(k):
		return (f.x < left) == (k == controls.TouchLeft)
	case drives(f.began) && k == controls.TouchThrust:
		return f.x < right+seam
	case drives(f.began) && k == controls.TouchFire:
		return f.x > right-seam
	}
	return f.began == k
}

func (p *Panel) pressed(k input.Key) bool {
	return slices.ContainsFunc(p.fingers, func(f finger) bool { return p.holds(f, k) })
}

// tell turns what has changed into events, releases first.
func (p *Panel) tell() {
	p.held = slices.DeleteFunc(p.held, func(k input.Key) bool {
		if !p.pressed(k) {
			p.events = append(p.events, controls.Event{Kind: controls.Up, Key: k, Finger: true})
		}
		return !p.pressed(k)
	})
	for _, b := range p.buttons {
		if p.pressed(b.Key) && !slices.Contains(p.held, b.Key) {
			p.held = append(p.held, b.Key)
			p.events = append(p.events, controls.Event{Kind: controls.Down, Key: b.Key, Finger: true})
		}
	}
}
