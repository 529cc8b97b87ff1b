package kit

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"
)

// quickTask is how long a task may take before the player is told of it.
const quickTask = 300 * time.Millisecond

// Task is slow work, such as reading a file. It runs on a goroutine of its own
// and returns what the frame is to do with the result.
type Task func() (then func())

// Tasks keeps slow work out of the frame.
type Tasks struct {
	done    chan func()
	running int
	awaited *time.Duration // how long the player has waited for a task, or nil
	shown   []*progress
}

type progress struct {
	work    string
	percent atomic.Int32
}

// Start runs a task that the player need not know of.
func (t *Tasks) Start(work Task) {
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

// StartLong runs a task while play goes on, and shows how far it has got.
func (t *Tasks) StartLong(name string, work func(reached func(share float64)) (then func())) {
	p := &progress{work: name}
	t.shown = append(t.shown, p)
	t.Start(func() func() {
		then := work(func(share float64) { p.percent.Store(int32(100 * share)) })
		return func() {
			t.shown = slices.DeleteFunc(t.shown, func(other *progress) bool { return other == p })
			then()
		}
	})
}

// Await runs a task that the player has asked for. Their next keys wait for it,
// but if it is slow, any key gives it up.
func (t *Tasks) Await(work Task) {
	waited := new(time.Duration)
	t.awaited = waited
	t.Start(func() func() {
		then := work()
		return func() {
			if t.awaited == waited {
				t.awaited = nil
				then()
			}
		}
	})
}

// Busy reports whether a task is running.
func (t *Tasks) Busy() bool { return t.running > 0 }

// FinishOne waits for a task to end, and acts on it.
func (t *Tasks) FinishOne() {
	then := <-t.done
	t.running--
	then()
}

func (t *Tasks) holdsKeys() bool { return t.awaited != nil && *t.awaited < quickTask }

// poll acts on the tasks that have ended, and reports whether any had.
func (t *Tasks) poll(dt time.Duration) (ended bool) {
	if t.awaited != nil {
		*t.awaited += min(dt, LongFrame)
	}
	for len(t.done) > 0 {
		t.FinishOne()
		ended = true
	}
	return ended
}

// underWay says what the player is waiting for.
func (t *Tasks) underWay() (lines []string) {
	for _, p := range t.shown {
		lines = append(lines, fmt.Sprintf("%s: %d%%", p.work, p.percent.Load()))
	}
	if t.awaited != nil && !t.holdsKeys() {
		lines = append(lines, "Loading... Press anything to give up.")
	}
	return lines
}
