package objects

import (
	"math"
	"slices"
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func rockAt(size Size, x, y int) *Asteroid { return NewAsteroid(size, space.At(x, y), space.Vec{}, 7) }

// farRocks returns still rocks, well away from the centre.
func farRocks(n int) (rocks []space.Object) {
	for range n {
		rocks = append(rocks, rockAt(Small, 20, 20))
	}
	return rocks
}

func shotFrom(o space.Object) *Missile { return NewMissile(space.BodyOf(o), 0, 0) }

func newShip() *Ship { return NewShip(0, space.Centre()) }

func wantKinds(t *testing.T, what string, objects []space.Object, want ...string) {
	t.Helper()
	if got := spacetest.Kinds(objects); !slices.Equal(got, want) {
		t.Errorf("%s %v, want %v", what, got, want)
	}
}

func wantAbout(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

func wantTicks(t *testing.T, what string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s after %d ticks, want %d", what, got, want)
	}
}

// present and absent are conditions for Rig.Until.
func present[T space.Object](r *spacetest.Rig) func() bool {
	return func() bool { return len(spacetest.Of[T](r.Objects())) > 0 }
}

func absent[T space.Object](r *spacetest.Rig) func() bool {
	return func() bool { return !present[T](r)() }
}
