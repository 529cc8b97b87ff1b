package objects

import (
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestTheShipTurnsThreeStepsATickAndLeftWins(t *testing.T) {
	for held, want := range map[input.Buttons]space.Angle{input.Left: 94, input.Right: 34, input.Left | input.Right: 94} {
		ship := newShip()
		r := spacetest.New(ship)
		r.Held[0] = held
		if r.Run(10); ship.Heading != want {
			t.Errorf("holding %s, the heading is %d, want %d", held, ship.Heading, want)
		}
	}
}

func TestTheShipSpeedsUpAndCoastsAlikeInEveryDirection(t *testing.T) {
	for _, heading := range []space.Angle{0, 64, 128, 192} {
		ship := newShip()
		ship.Heading = heading
		r := spacetest.New(ship)
		r.Held[0] = input.Thrust
		wantTicks(t, "top speed came", r.Until(t, func() bool { return ship.Vel.Len() == 8*space.Px }), 129)
		r.Held[0] = 0
		half := r.Until(t, func() bool { return ship.Vel.Len() <= 4*space.Px })
		wantAbout(t, "the time to half speed", float64(half), 180, 3)
		wantAbout(t, "the time to stop", float64(half+r.Until(t, func() bool { return ship.Vel == space.Vec{} })), 1060, 10)
	}
}

func TestAPressFiresOneShotFromTheNose(t *testing.T) {
	r, ship := spacetest.New(), newShip()
	r.Held[0] = input.Fire
	shots := spacetest.Of[*Missile](r.Update(ship).Adds())
	if len(shots) != 1 || shots[0].Vel.Y.Pixels() != 7.9375 || shots[0].Pos.Y.Pixels() != 384+12+7.9375 {
		t.Fatalf("it fired %+v", shots)
	}
	wantKinds(t, "with fire still held it adds", r.Update(ship).Adds())
}

func TestEachPlayerHasFourShotsInFlightAtMost(t *testing.T) {
	r := spacetest.New(newShip(), shotFrom(NewShip(1, space.Vec{})))
	for range 9 {
		r.Tap(input.Fire)
	}
	if n := len(r.Seen(Fired)); n != 4 {
		t.Errorf("%d shots", n)
	}
}

func TestAShotLives69To72TicksAndHasATopSpeed(t *testing.T) {
	for wait, want := range []int{71, 70, 69, 72} {
		ship := newShip()
		ship.Vel.Y = 8 * space.Px
		r := spacetest.New(ship)
		r.Run(wait)
		r.Held[0] = input.Fire
		r.Run(1)
		wantAbout(t, "its speed", spacetest.Of[*Missile](r.Objects())[0].Vel.Y.Pixels(), 13.875, 0)
		wantTicks(t, "it ended", r.Until(t, absent[*Missile](r)), want)
	}
}

func TestAHitShipLeavesAWreckThatClearsItself(t *testing.T) {
	r := spacetest.New()
	tx := r.Hit(newShip(), rockAt(Small, 0, 0))
	wantKinds(t, "it removes", tx.Removes(), "ship")
	wantKinds(t, "it adds", tx.Adds(), "wreck", "explosion")
	if len(r.Seen(ShipLost)) != 1 {
		t.Errorf("events: %v", r.Log)
	}
	r = spacetest.New(tx.Adds()...)
	wantTicks(t, "the sparks went", r.Until(t, absent[*explosion](r)), 38)
	wantTicks(t, "the wreck went", 38+r.Until(t, absent[*wreck](r)), 192)
}
