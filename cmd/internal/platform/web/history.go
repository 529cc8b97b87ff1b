//go:build js

package web

import (
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// history gives the browser an entry for each screen that is open, so that its Back is the game's.
// An entry's state is its depth. They are all pushed as the screens open, since
// Chromium's Back skips an entry that was not made during a gesture.
type history struct {
	entries js.Value
	depth   int  // of the present entry
	moving  bool // the game has asked the browser to go back, and it has yet to
}

func depthOf(state js.Value) int {
	if state.Type() != js.TypeNumber {
		return 0
	}
	return state.Int()
}

func newHistory(in *devices) *history {
	h := &history{entries: window.Get("history")}
	h.depth = depthOf(h.entries.Get("state"))
	on(window, "popstate", func(e event) {
		depth := depthOf(e.Get("state"))
		if !h.moving && depth < h.depth {
			in.add(controls.Event{Kind: controls.Down, Key: controls.BrowserBack, Finger: in.cabinet.Controls.OnTouch()})
			in.add(controls.Event{Kind: controls.Up, Key: controls.BrowserBack})
			in.hurry()
		}
		h.depth, h.moving = depth, false
	})
	return h
}

// follow makes the entries match the screens.
func (h *history) follow(depth int) {
	if h.moving {
		return
	}
	_ = attempt(func() { // Safari refuses more than a hundred in ten seconds
		for h.depth < depth {
			h.entries.Call("pushState", h.depth+1, "")
			h.depth++
		}
	})
	if h.moving = h.depth > depth; h.moving {
		h.entries.Call("go", depth-h.depth)
	}
}
