// Package feat makes the kinds of judge that several games' medals share.
package feat

import (
	"slices"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Test picks out events.
type Test func(space.Event) bool

// Is picks the events of some kinds. With none, it picks nothing.
func Is(kinds ...space.EventKind) Test {
	return func(e space.Event) bool { return slices.Contains(kinds, e.Kind) }
}

// Count counts some events, and starts again at any of the others.
func Count(counts, resets Test) func() game.Judge {
	return func() game.Judge {
		n := 0
		return func(e space.Event, _ *space.Mix) int {
			switch {
			case resets(e):
				n = 0
			case counts(e):
				n++
			}
			return n
		}
	}
}

// Highest gives the Value of a kind of event.
func Highest(kind space.EventKind) func() game.Judge {
	return func() game.Judge {
		return func(e space.Event, _ *space.Mix) int {
			if e.Kind != kind {
				return 0
			}
			return e.Value
		}
	}
}

// Flurry counts the events that fall within so many ticks, up to most.
func Flurry(counts Test, ticks, most int) func() game.Judge {
	return func() game.Judge {
		times, next := make([]int, most), 0 // a ring of the ticks until which each counts
		return func(e space.Event, mix *space.Mix) int {
			if !counts(e) {
				return 0
			}
			times[next], next = mix.Now()+ticks, (next+1)%most
			n := 0
			for _, until := range times {
				if until >= mix.Now() {
					n++
				}
			}
			return n
		}
	}
}

// Unscathed counts the stretches in a row, each from one event to another, in which no ship is lost.
func Unscathed(from, to Test) func() game.Judge {
	return func() game.Judge {
		n, clean := 0, false
		return func(e space.Event, _ *space.Mix) int {
			if e.Kind == game.ShipLost {
				n, clean = 0, false
			}
			if to(e) && clean {
				n, clean = n+1, false
			}
			clean = clean || from(e)
			return n
		}
	}
}

// Accuracy gives the percentage of shots that hit, over each stretch that an event ends.
func Accuracy(fired, hit space.EventKind, ends Test) func() game.Judge {
	const fewestShots = 20 // so that a wave cannot be left to the saucers
	return func() game.Judge {
		shots, hits := 0, 0
		return func(e space.Event, _ *space.Mix) (percent int) {
			switch {
			case e.Kind == fired:
				shots++
			case e.Kind == hit:
				hits++
			case ends(e):
				percent = 100 * hits / max(shots, fewestShots)
				shots, hits = 0, 0
			}
			return percent
		}
	}
}

// With judges only the games in which an option has one of some values.
func With(option string, values []string, judge func() game.Judge) func() game.Judge {
	return func() game.Judge {
		hear := judge()
		return func(e space.Event, mix *space.Mix) int {
			if !slices.Contains(values, mix.Stamp().Options[option]) {
				return 0
			}
			return hear(e, mix)
		}
	}
}
