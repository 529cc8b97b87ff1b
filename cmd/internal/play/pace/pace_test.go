package pace

import (
	"math"
	"testing"
	"time"
)

func TestSpeedIsTheSameAndMotionEvenAtEveryFrameRate(t *testing.T) {
	for _, rate := range []int{30, 60, 144, 240} {
		var clock Clock
		ticks, shown := 0, -1.0
		for range 60 * rate {
			ticks += clock.Advance(time.Second/time.Duration(rate), 1)
			now := float64(ticks) - clock.Lag()
			if step := (now - shown) * float64(rate); math.Abs(step-61.52) > 0.01 {
				t.Fatalf("at %d frames a second, one frame moved at %v ticks a second", rate, step)
			}
			shown = now
		}
		if ticks != 3691 {
			t.Errorf("at %d frames a second a minute has %d ticks", rate, ticks)
		}
	}
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	var clock Clock
	if stalled, next := clock.Advance(5*time.Second, 1), clock.Advance(time.Second/60, 1); stalled != 1 || next != 1 {
		t.Errorf("%d ticks, then %d", stalled, next)
	}
}

func TestTheLimiterHoldsTheRateAndForgivesALateFrame(t *testing.T) {
	var limiter Limiter
	now := time.Unix(100, 0)
	for i, c := range []struct{ work, wait time.Duration }{{0, 0}, {5, 15}, {1, 19}, {500, 0}, {5, 15}} {
		now = now.Add(c.work * time.Millisecond)
		wait := limiter.Wait(now, 50)
		if wait != c.wait*time.Millisecond {
			t.Errorf("frame %d waits %v", i, wait)
		}
		now = now.Add(wait)
	}
}
