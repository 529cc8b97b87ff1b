package voyage

import (
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestTheShield(t *testing.T) {
	alone := func() []space.Object { return all(bareShip()) }
	shieldIs := func(up bool, charge int) func(*spacetest.Rig) bool {
		return func(r *spacetest.Rig) bool {
			return the[*ship](r).shield.up == up && the[*ship](r).shield.charge == charge
		}
	}
	runRows(t,
		row{name: "it drains while it is held", with: alone, held: input.Hyperspace, ticks: 50, emits: "hyperspace:0", and: shieldIs(true, fullShield-50)},
		row{name: "it drops when it is spent", with: alone, held: input.Hyperspace, ticks: fullShield + 1, and: shieldIs(false, 0)},
		row{name: "it charges at rest", with: func() []space.Object {
			s := bareShip()
			s.shield.charge = 0
			return all(s)
		}, ticks: 100, and: shieldIs(false, 20)},
		row{name: "it stops a bolt, at a cost", with: func() []space.Object { return all(bareShip(), liveBolt()) }, held: input.Hyperspace, ticks: 40,
			want: "ship bolt:0", and: shieldIs(true, fullShield-40-blowCost)},
		row{name: "a new ship needs none at first", with: func() []space.Object { return all(newShip(0, middle, 0, captain), liveBolt()) }, ticks: 40, want: "ship"},
	)
}

// Each row is played with its upgrades and without the last of them, which must make the difference.
func TestWhatEachUpgradeDoes(t *testing.T) {
	none := func() []space.Object { return nil }
	rocksAt := func(places ...space.Vec) func() []space.Object {
		return func() (rocks []space.Object) {
			for _, at := range places {
				rocks = append(rocks, pebble(at))
			}
			return rocks
		}
	}
	shots := func(n int) func(*spacetest.Rig) bool {
		return func(r *spacetest.Rig) bool { return len(spacetest.Of[*shot](r.Objects())) >= n }
	}
	swept := func(r *spacetest.Rig) bool { return len(spacetest.Of[*rock](r.Objects())) == 0 }
	lives := func(r *spacetest.Rig) bool { return len(r.Seen(objects.ShipLost)) == 0 }
	bolted := func() []space.Object { return all(liveBolt()) }
	tried := build(0)
	for _, c := range []struct {
		name          string
		fitted        []upgrade
		sky           func() []space.Object
		held          input.Buttons
		holdFor, then int // ticks
		shows         func(*spacetest.Rig) bool
	}{
		{"fan", []upgrade{fan}, none, input.Fire, 1, 0, shots(3)},
		{"tail gun", []upgrade{tailGun}, rocksAt(space.At(512, 200)), input.Fire, 1, 30, swept},
		{"echo", []upgrade{echo}, none, input.Fire, 1, 10, shots(2)},
		{"long barrel", []upgrade{longBarrel}, rocksAt(space.At(512, 250)), input.Fire, 1, 60, swept},
		{"pierce", []upgrade{pierce}, rocksAt(ahead, space.At(512, 640), space.At(512, 700)), input.Fire, 1, 50, swept},
		{"ricochet", []upgrade{ricochet}, rocksAt(ahead, space.At(700, 584)), input.Fire, 1, 60, swept},
		{"seeker", []upgrade{seeker}, rocksAt(space.At(570, 640)), input.Fire, 1, 50, swept},
		{"flak", []upgrade{flak}, rocksAt(ahead, space.At(555, 584)), input.Fire, 1, 40, swept},
		{"lance", []upgrade{lance}, rocksAt(ahead, space.At(512, 640), space.At(512, 700)), input.Fire, lanceTicks, 30, swept},
		{"drone", []upgrade{drone}, rocksAt(space.At(300, 300)), 0, 0, 200, swept},
		{"blades", []upgrade{blades}, rocksAt(space.At(570, 384)), 0, 0, 70, swept},
		{"mines", []upgrade{mines}, rocksAt(space.At(512, 290)), 0, 0, 200, swept},
		{"burner", []upgrade{burner}, rocksAt(space.At(512, 320)), input.Thrust, 10, 40, swept},
		{"brakes", []upgrade{brakes}, none, input.Thrust, 30, 60, func(r *spacetest.Rig) bool { return the[*ship](r).Vel == space.Vec{} }},
		{"ram", []upgrade{ram}, rocksAt(space.At(512, 450)), input.Thrust, 60, 0, func(r *spacetest.Rig) bool { return lives(r) && swept(r) }},
		{"mirror", []upgrade{mirror}, bolted, 0, 0, 40, func(r *spacetest.Rig) bool { return lives(r) && shots(1)(r) }},
		{"pulse", []upgrade{pulse}, bolted, 0, 0, 40, lives},
		{"plating", []upgrade{plating}, bolted, 0, 0, 40 + armourCost, func(r *spacetest.Rig) bool { return lives(r) && the[*ship](r).Spec.Armour == 1 }},
		{"siphon", []upgrade{siphon}, rocksAt(ahead), input.Fire | input.Hyperspace, 30, 0, func(r *spacetest.Rig) bool { return the[*ship](r).shield.charge > fullShield-30 }},
		{"magnet", []upgrade{magnet}, func() []space.Object { return all(newPickup(gem, aside, 0), pebble(ahead)) }, 0, 0, 120,
			func(r *spacetest.Rig) bool { return len(r.Seen(collected)) == 1 }},

		{"prism", []upgrade{fan, lance}, none, input.Fire, 2 * lanceTicks, 1, shots(3)},
		{"starburst", []upgrade{flak, ricochet}, rocksAt(ahead), input.Fire, 1, 30, shots(sparks)},
		{"swarm", []upgrade{drone, seeker}, none, 0, 0, 2, func(r *spacetest.Rig) bool { return len(spacetest.Of[*escort](r.Objects())) == 2 }},
		{"lodestone", []upgrade{mines, magnet}, rocksAt(space.At(300, 300)), 0, 0, 300, swept},
		{"juggernaut", []upgrade{ram, burner}, none, input.Thrust | input.Hyperspace, fullShield + 10, 0, func(r *spacetest.Rig) bool { return the[*ship](r).shield.up }},
		{"bastion", []upgrade{tailGun, brakes}, rocksAt(aside), input.Fire, 1, 50, swept},
	} {
		for _, fitted := range [][]upgrade{c.fitted, c.fitted[:len(c.fitted)-1]} {
			s := bareShip(fitted...)
			tried |= s.build
			r := spacetest.New(append(c.sky(), s)...)
			r.Held[0] = c.held
			r.Run(c.holdFor)
			r.Held[0] = 0
			r.Run(c.then)
			if got, want := c.shows(r), len(fitted) == len(c.fitted); got != want {
				t.Errorf("%s: with %d of its upgrades its effect is %v", c.name, len(fitted), got)
			}
		}
	}
	if tried != 1<<upgradeCount-1 {
		t.Errorf("only %b were tried", tried)
	}
}

func TestAPickup(t *testing.T) {
	taking := func(p prize) func() []space.Object {
		return func() []space.Object {
			s, k := bareShip(), newKeeper(0, captain, middle)
			s.shield.charge, k.wait = 0, 0
			return all(newPickup(p, middle, 0), s, k, pebble(space.At(712, 384)))
		}
	}
	runRows(t,
		row{name: "it drifts and expires", with: func() []space.Object { return all(newPickup(gem, middle, 0)) }, ticks: pickupLife, want: "pickup:0", emits: "collected:0"},
		row{name: "a gem scores", with: taking(gem), ticks: 5, want: "pickup:0 ship floater", and: func(r *spacetest.Rig) bool { return r.Status().Players[0].Score == 2*gemPoints }},
		row{name: "a cell fills the shield", with: taking(cell), ticks: 5, and: func(r *spacetest.Rig) bool { return the[*ship](r).shield.charge == fullShield }},
		row{name: "frenzy fires for a while", with: taking(frenzy), ticks: 2 * frenzyTicks, emits: "fire:83"},
		row{name: "stasis freezes", with: taking(stasis), ticks: 5, and: func(r *spacetest.Rig) bool { return the[*rock](r).frozen > 0 }},
		row{name: "a nova clears", with: taking(nova), ticks: 5, want: "asteroid:0 ship"},
		row{name: "armour adds a ring", with: taking(armour), ticks: 5, and: func(r *spacetest.Rig) bool { return the[*ship](r).Spec.Armour == 1 }},
		row{name: "a spare adds a ship", with: taking(spare), ticks: 5, emits: "extra-ship", and: func(r *spacetest.Rig) bool { return r.Status().Players[0].Ships == 5 }},
	)
}
