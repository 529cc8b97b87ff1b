package space_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/quarter/quarter/space"
)

func TestTheZeroTickIsAnEmptyWorld(t *testing.T) {
	for _, c := range []struct {
		name string
		ask  func(*space.Tick) any
		want any
	}{
		{"Now", func(t *space.Tick) any { return t.Now() }, 0},
		{"Rules", func(t *space.Tick) any { return t.Rules() }, 0},
		{"Rand", func(t *space.Tick) any { t.Rand().Split(); return *t.Rand() != 0 }, true},
		{"Held", func(t *space.Tick) any { return t.Held(1) == 0 }, true},
		{"Pressed", func(t *space.Tick) any { return t.Pressed(1) == 0 }, true},
		{"Heard", func(t *space.Tick) any { return len(t.Heard()) }, 0},
		{"Happened", func(t *space.Tick) any { return t.Happened(space.GameWon) }, false},
		{"Phase", func(t *space.Tick) any { return t.Phase() }, space.Playing},
		{"Status", func(t *space.Tick) any { return t.Status() }, space.Status{}},
		{"Count", func(t *space.Tick) any { return t.Count(space.AnyLayer) }, 0},
		{"All", func(t *space.Tick) any { return len(slices.Collect(t.All(space.AnyLayer))) }, 0},
		{"AnyNear", func(t *space.Tick) any { return t.AnyNear(space.Vec{}, space.Width, space.AnyLayer) }, false},
		{"Emit", func(t *space.Tick) any { t.Emit(space.Event{Kind: space.GameWon}); return t.Phase() }, space.Won},
		{"Start", func(t *space.Tick) any { new(space.Coin).Start(t, new(space.Transaction)); return t.Now() }, 1},
	} {
		if got := c.ask(new(space.Tick)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s gave %v, want %v", c.name, got, c.want)
		}
	}
}
