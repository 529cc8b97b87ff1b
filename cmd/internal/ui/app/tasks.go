package app

import (
	"fmt"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
)

// quickTask is how long a task may take before the player is told of it.
const quickTask = 300 * time.Millisecond

// task is slow work, such as reading a file. It runs on a goroutine of its own
// and returns what the frame is to do with the result.
type task func() (then func())

// tasks keeps slow work out of the frame.
type tasks struct {
	done    chan func()
	running int

	awaited *time.Duration // how long the player has waited for a task, or nil
}

func newTasks() *tasks { return &tasks{done: make(chan func(), 8)} }

// start runs a task that the player need not know of.
func (t *tasks) start(work task) {
	t.running++
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				t.done <- func() { panic(cause) } // where it can be reported
			}
		}()
		t.done <- work()
	}()
}

// await runs a task that the player has asked for. Their next keys wait for it,
// but if it is slow, any key gives it up.
func (t *tasks) await(work task) {
	waited := new(time.Duration)
	t.awaited = waited
	t.start(func() func() {
		then := work()
		return func() {
			if t.awaited == waited {
				t.awaited = nil
				then()
			}
		}
	})
}

func (t *tasks) abandon()        { t.awaited = nil }
func (t *tasks) holdsKeys() bool { return t.awaited != nil && *t.awaited < quickTask }
func (t *tasks) busy() bool      { return t.running > 0 }

// poll acts on the tasks that have ended.
func (t *tasks) poll(dt time.Duration) {
	if t.awaited != nil {
		*t.awaited += min(dt, longFrame)
	}
	for len(t.done) > 0 {
		t.finishOne()
	}
}

func (t *tasks) finishOne() {
	then := <-t.done
	t.running--
	then()
}

func (t *tasks) draw(c *vector.Canvas) {
	if t.awaited != nil && !t.holdsKeys() {
		panel(c, 420, 130, "LOADING", "any key cancels")
	}
}

// drawProgress shows how far some work in the background has got.
func drawProgress(c *vector.Canvas, y float64, work string, percent int) {
	const half = 110.0
	done := middle - half + 2*half*float64(percent)/100
	c.Text(middle, y, centred(smallSize, 1), fmt.Sprintf("%s  %d%%", work, percent))
	c.Line(middle-half, y-10, done, y-10, space.Player1Ink, 1)
	c.Line(done, y-10, middle+half, y-10, space.PlainInk, 0.35)
}
