//go:build js

package web

import "syscall/js"

// wakeLock keeps the screen from dimming, for a player who does not touch it.
// Its zero value is ready to use, and must not be copied after that. On plain
// http a browser has no such lock, and it does nothing.
type wakeLock struct {
	wanted           bool
	asking           bool     // the browser has yet to answer
	held             js.Value // the last lock that was granted, which the browser may have released since
	granted, refused js.Func  // undefined until the lock is first wanted
}

// want says whether the screen should stay on. It calls the browser only when that changes.
func (w *wakeLock) want(wanted bool) {
	if wanted == w.wanted {
		return
	}
	w.wanted = wanted
	if !navigator.Get("wakeLock").Truthy() {
		return
	}
	if w.granted.IsUndefined() {
		w.listen()
	}
	w.update()
}

func (w *wakeLock) listen() {
	w.granted = callback(func(lock js.Value) {
		w.asking = false
		w.held = lock
		if !w.wanted {
			w.update()
		}
	})
	w.refused = callback(func(js.Value) { w.asking = false })

	// A hidden tab loses its lock, and Safari may grant one only after a gesture.
	update := func(event) { w.update() }
	on(document, "visibilitychange", update)
	on(window, "pointerup", update)
	on(window, "keydown", update)
}

// update asks for the lock or lets it go, if it is not as it is wanted.
func (w *wakeLock) update() {
	holding := w.held.Truthy() && !w.held.Get("released").Bool()
	switch {
	case w.wanted && !holding && !w.asking && !hidden():
		w.asking = true
		navigator.Get("wakeLock").Call("request", "screen").Call("then", w.granted, w.refused)
	case !w.wanted && holding:
		w.held.Call("release").Call("catch", ignore)
		w.held = js.Undefined()
	}
}
