package pace

import (
	"syscall/js"
	"testing"
	"time"
)

func TestYieldLetsTheBrowserRunUnlessHurried(t *testing.T) {
	for _, hurry := range []bool{false, true} {
		Hurry(hurry)
		ran := false
		js.Global().Call("setTimeout", js.FuncOf(func(js.Value, []js.Value) any { ran = true; return nil }))
		for range 5 {
			turnBegan = time.Time{} // the turn has run out
			Yield()
		}
		if ran == hurry {
			t.Errorf("hurried: %v; the browser ran: %v", hurry, ran)
		}
	}
}
