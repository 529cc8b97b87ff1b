package objects

import (
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestHyperspaceHidesTheShipFor47TicksAndTakesAFreshPress(t *testing.T) {
	ship := newShip()
	ship.Heading, ship.Vel = 10, space.At(3, 0)
	r := spacetest.New(append(farRocks(19), ship)...)
	r.Held[0] = input.Hyperspace
	r.Run(1)
	wantTicks(t, "it came back", r.Until(t, present[*Ship](r)), 47)
	r.Run(100)
	if back := spacetest.Of[*Ship](r.Objects())[0]; back.Heading != 10 || back.Vel != (space.Vec{}) || len(r.Seen(Jumped)) != 1 {
		t.Errorf("after %d jumps the ship is %+v", len(r.Seen(Jumped)), back)
	}
}

func TestFewerRocksMakeHyperspaceRiskier(t *testing.T) {
	for rocks, want := range []int{8, 8, 8, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0} {
		if got := jumpRisk(rocks); got != want {
			t.Errorf("with %d rocks the risk is %d/32, want %d", rocks, got, want)
		}
	}
	const n = 4000
	r, fatal, leftBand := spacetest.New(), 0.0, 0.0
	for range n {
		r.Do(func(tick *space.Tick, _ *space.Transaction) {
			j := newJump(newShip(), tick)
			if x, y := j.Pos.X.Pixels(), j.Pos.Y.Pixels(); x < 96 || x > 928 || y < 96 || y > 672 {
				t.Fatalf("an arrival at %v, %v", x, y)
			} else if x < 128 {
				leftBand++
			}
			if j.fatal {
				fatal++
			}
		})
	}
	wantAbout(t, "the share of fatal jumps", fatal/n, 0.25, 0.02)
	wantAbout(t, "the share in the left band", leftBand/n, 0.125, 0.02)
}

func TestAFatalJumpEndsInAWreck(t *testing.T) {
	tx := spacetest.New().Update(&jump{wait: 1, fatal: true})
	wantKinds(t, "it adds", tx.Adds(), "wreck", "explosion")
}
