package main

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestWhatACutterDoesWhenItIsHit(t *testing.T) {
	for _, c := range []struct {
		name   string
		held   input.Buttons
		charge int
		by     space.Object
		lost   bool
		left   int // of the charge
	}{
		{"with the shield down", 0, 9, &Sentry{}, true, 9},
		{"with the shield up", input.Hyperspace, 9, &Sentry{}, false, 8},
		{"with the shield flat", input.Hyperspace, 0, &Sentry{}, true, 0},
		{"by a battery", 0, 0, &Battery{}, false, fullCharge},
	} {
		cutter := NewCutter(0, space.Centre())
		cutter.charge = c.charge
		r := spacetest.New(cutter)
		r.Held[0] = c.held
		r.Run(1)
		if lost := len(r.Hit(cutter, c.by).Removes()) > 0; lost != c.lost || cutter.charge != c.left {
			t.Errorf("%s: lost is %v, and the charge %d", c.name, lost, cutter.charge)
		}
	}
}

func TestWhatIsShotScores(t *testing.T) {
	ahead := space.At(512, 500)
	for _, c := range []struct {
		name         string
		ship, target space.Object
		points       int
	}{
		{"a bolt on a rock", NewCutter(0, space.Centre()), objects.NewAsteroid(objects.Small, ahead, space.Vec{}, 1), 100},
		{"a bolt on a sentry", NewCutter(0, space.Centre()), NewSentry(ahead), sentryPoints},
		{"a stock shot on a sentry", objects.NewShip(0, space.Centre()), NewSentry(ahead), sentryPoints},
	} {
		r := spacetest.New(c.ship, c.target, objects.NewScoreKeeper(0, 1))
		r.Tap(input.Fire)
		r.Run(30)
		if got := r.Status().Players[0].Score; got != c.points {
			t.Errorf("%s scores %d, want %d", c.name, got, c.points)
		}
	}
}

func TestAStockShipTakesABatteryAndLives(t *testing.T) {
	r := spacetest.New(objects.NewShip(0, space.Centre()), NewBattery(space.Centre()))
	r.Run(1)
	if got := spacetest.Kinds(r.Objects()); !slices.Equal(got, []string{"ship"}) {
		t.Errorf("the mix holds %v", got)
	}
}

func TestASentrysShotIsDeflectedWithASound(t *testing.T) {
	r := spacetest.Start(&Outpost{})
	r.Held[0] = input.Hyperspace
	r.Await(t, Deflected)
	if sounds := objects.Complete(outpost()).Sounds; len(r.Seen(objects.ShipLost)) > 0 || sounds[Deflected] == nil || sounds[objects.Fired] == nil {
		t.Errorf("the events are %v, and the sounds %v", r.Log, sounds)
	}
}

func TestACutterThatJumpsComesBackWithItsCharge(t *testing.T) {
	cutter := NewCutter(0, space.Centre())
	cutter.Spec.Fifth, cutter.charge = objects.FifthJumps, 50
	r := spacetest.New(cutter)
	r.Tap(input.Hyperspace)
	r.Reload(t)
	r.Await(t, objects.ShipArrived)
	if back := spacetest.Of[*Cutter](r.Objects()); len(back) != 1 || back[0].charge != 49 {
		t.Errorf("the mix holds %+v", r.Objects())
	}
}

func TestEveryKindIsSavedWhole(t *testing.T) {
	for _, blank := range space.Blanks() {
		spacetest.CheckState(t, blank)
	}
}
