package space_test

import (
	"math"
	"testing"

	"github.com/quarter/quarter/space"
)

func TestEveryAngleHasItsSineAndComesBack(t *testing.T) {
	for i := range 256 {
		a := space.Angle(i)
		sin, cos := math.Sincos(float64(i) * math.Pi / 128)
		v := a.Vec(space.Px)
		if math.Abs(v.X.Pixels()-cos) > 1e-5 || math.Abs(v.Y.Pixels()-sin) > 1e-5 {
			t.Errorf("angle %d points along %v", a, v)
		}
		if got := a.Vec(300 * space.Px).Angle(); got != a {
			t.Errorf("angle %d comes back as %d", a, got)
		}
		if opposite := (a + 128).Vec(7 * space.Px / 3); opposite.Add(a.Vec(7*space.Px/3)) != (space.Vec{}) {
			t.Errorf("angle %d and its opposite differ in length", a)
		}
	}
}

func TestToTakesTheShortWayRound(t *testing.T) {
	if got := space.At(1000, 10).To(space.At(6, 760)); got != space.At(30, -18) {
		t.Errorf("got %v", got)
	}
}

func TestRandIsSplitMix64(t *testing.T) {
	r := space.Rand(0)
	if got := r.Split(); got != 0xe220a8397b1dcdaf {
		t.Errorf("the first number from seed 0 is %x", got)
	}
}
