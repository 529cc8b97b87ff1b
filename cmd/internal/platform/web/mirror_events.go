//go:build js

package web

import (
	"math"
	"strconv"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// listen turns what is done to the real elements into the game's events.
func (m *mirror) listen(in *devices) {
	finger := false // made the last press
	on(window, "pointerdown", func(raw event) {
		finger, in.keyIsDown = raw.Get("pointerType").String() == "touch", false
	})
	each := func(name string, listener func(n *node, e controls.Event, raw event)) {
		on(element("page"), name, func(raw event) {
			index, err := strconv.Atoi(raw.Get("target").Get("dataset").Get("index").String())
			if err == nil && index < len(m.nodes) {
				listener(m.nodes[index], controls.Event{Element: index, Name: m.nodes[index].shown.Name}, raw)
			}
		})
	}
	each("click", func(n *node, e controls.Event, raw event) {
		if n.shown.Role == kit.Button {
			e.Kind, e.Finger = controls.Clicked, finger && raw.Get("detail").Int() > 0
			if e.X, e.Y = m.picture.onFrame(raw); raw.Get("detail").Int() == 0 { // from a key, which has no place and is never doubled
				e.X = math.NaN()
			}
			in.add(e)
			in.hurry()
		}
	})
	each("mousedown", func(n *node, _ controls.Event, raw event) {
		if n.shown.Role == kit.Button { // the focus stays the drawn one, so that Enter does what it shows
			preventDefault(raw)
		}
	})
	pointedAt := func(_ *node, e controls.Event, raw event) {
		touched := finger && m.view.Display().Touch || raw.Get("pointerType").String() == "touch"
		if !m.focusing && !touched {
			e.Kind = controls.Focused
			in.add(e)
		}
	}
	each("focusin", pointedAt)
	each("pointermove", func(n *node, e controls.Event, raw event) {
		in.showPointer(true)
		pointedAt(n, e, raw)
	})
	edited := func(n *node, e controls.Event, raw event) {
		e.Kind, n.composing = controls.Edited, raw.Get("isComposing").Truthy()
		switch n.shown.Role {
		case kit.Select:
			if e.Value = n.Get("selectedIndex").Float(); in.keyIsDown { // Firefox may act on a key that the game has taken
				return
			}
		case kit.Range:
			e.Value, e.Dragging = n.Get("valueAsNumber").Float()/100, true
			in.add(e)
			e.Dragging = false
		default:
			e.Text = n.Get("value").String()
		}
		in.add(e)
		in.hurry()
	}
	each("input", edited)
	each("compositionend", edited)
	on(m.window, "scroll", func(event) {
		m.scroll = m.window.Get("scrollTop").Float() * m.picture.ratio / m.picture.scale
		in.add(controls.Event{Kind: controls.Scrolled, Value: m.scroll})
	})
}
