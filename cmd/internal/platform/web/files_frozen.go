//go:build js

package web

import (
	"slices"
	"syscall/js"
)

// freezeGate keeps transactions from a page that the browser freezes, to have it ready for the Back button.
//
// WebKit never ends a transaction that a frozen page has begun, and every other
// page of the site then waits for it, with nothing on the screen.
type freezeGate struct {
	thawed chan struct{} // nil unless the page is frozen, or about to be
	open   []js.Value    // the transactions that are under way
}

// listen must be called before anything that saves at "pagehide" listens for that.
func (g *freezeGate) listen() {
	on(window, "pagehide", func(e event) {
		if e.Get("persisted").Truthy() && g.thawed == nil {
			g.freeze()
		}
	})
	on(window, "pageshow", func(event) {
		if g.thawed != nil {
			close(g.thawed)
			g.thawed = nil
		}
	})
}

func (g *freezeGate) freeze() {
	g.thawed = make(chan struct{})
	for _, transaction := range g.open {
		_ = attempt(func() { transaction.Call("abort") }) // one that is being committed refuses, and ends by itself
	}
}

// pass waits until the page is not frozen.
func (g *freezeGate) pass() {
	if g.thawed != nil {
		<-g.thawed
	}
}

// await waits for a transaction to end. It is aborted if the page is frozen first.
func (g *freezeGate) await(transaction js.Value) error {
	g.open = append(g.open, transaction)
	err := await(transaction, "complete", "abort")
	g.open = slices.DeleteFunc(g.open, transaction.Equal)
	return err
}
