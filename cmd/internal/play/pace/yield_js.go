package pace

import "time"

// turn is how long background work may keep the only thread.
const turn = 4 * time.Millisecond

var (
	hurried   = true // until a page says otherwise
	turnBegan time.Time
)

// Yield is for slow work in the background to call often, so that frames go
// on. The browser runs only while every goroutine waits, so Gosched would not do.
func Yield() {
	if !hurried && time.Since(turnBegan) > turn {
		time.Sleep(time.Millisecond)
		turnBegan = time.Now()
	}
}

// Hurry stops or restarts yielding. A frame must not yield, and nor must a
// hidden page, whose timers are slowed and which may be closed at any moment.
func Hurry(hurry bool) { hurried = hurry }
