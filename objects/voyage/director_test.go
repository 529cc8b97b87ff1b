package voyage

import (
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

// at returns a director in a stage of a wave, with a ship.
func at(wave int, s stage, others ...space.Object) func() []space.Object {
	return func() []space.Object {
		d := newDirector(captain, false, 1)
		d.wave, d.stage, d.clock, d.flights, d.won = wave, s, 0, flightsInWave, wave >= lastWave && s != battling
		return append(all(d, bareShip()), others...)
	}
}

func TestTheDirector(t *testing.T) {
	beforeBoss := func() []space.Object {
		sky := at(wavesInSector, battling)()
		sky[0].(*director).flights--
		return sky
	}
	runRows(t,
		row{name: "a sector begins with its hazard", with: at(wavesInSector, waiting), ticks: nextWait, want: "furnace", emits: "wave arriving"},
		row{name: "a wave waits for its quarry", with: at(1, battling, pebble(aside)), ticks: 3000, emits: "cleared:0"},
		row{name: "though not for ever for the last few", with: at(1, battling, pebble(aside)), ticks: stragglersStay, want: "asteroid:0", emits: "cleared"},
		row{name: "unless one is a boss", with: at(4, battling, bossIn(shoals, 2), safeShip()), ticks: 2 * stragglersStay, emits: "cleared:0"},
		row{name: "but not for what may be left", with: at(1, battling, posed(newBumper, aside), newThorn(ahead)), ticks: 1, want: "bumper:0 thorn:0", emits: "cleared"},
		row{name: "a sector ends in its boss", with: beforeBoss, ticks: 1, want: "urchin", emits: "cleared:0"},
		row{name: "the tally leads to three offers", with: at(1, tallying), ticks: tallyTicks + 1, want: "offer:3",
			and: func(r *spacetest.Rig) bool { return the[*ship](r).Pos == space.At(512, berthHeight) }},
		row{name: "which lapse", with: at(1, tallying), ticks: tallyTicks + choiceTicks + 1, want: "offer:0", emits: "fitted:0"},
		row{name: "the last boss leads to two gates", with: at(lastWave, tallying), ticks: tallyTicks + 1, want: "gate:2 offer:0"},
		row{name: "and to a win, if neither is taken", with: at(lastWave, tallying), ticks: tallyTicks + choiceTicks + 1, emits: "won"},
		row{name: "going home wins", with: at(lastWave, deciding), heard: []space.Event{{Kind: flewHome}}, ticks: 1, emits: "won"},
		row{name: "flying on goes on", with: at(lastWave, deciding), heard: []space.Event{{Kind: flewOn}}, ticks: 1, want: "offer:3", emits: "won:0"},
		row{name: "the last ship loses the game", with: at(2, waiting), heard: []space.Event{{Kind: retired}}, ticks: 1, emits: "lost"},
		row{name: "unless it has been won", with: at(lastWave+1, waiting), heard: []space.Event{{Kind: retired}}, ticks: 1, emits: "won lost:0"},
	)
}

func TestTheBonusRunsDown(t *testing.T) {
	for elapsed, want := range map[int]int{0: 12_500, bonusTicks / 2: 6200, bonusTicks: 0, 2 * bonusTicks: 0} {
		if got := (&director{wave: 1, elapsed: elapsed}).bonus(); got != want {
			t.Errorf("after %d ticks it is %d, want %d", elapsed, got, want)
		}
	}
}

func TestARing(t *testing.T) {
	offered := func(u upgrade, has build, place space.Vec, guided bool) *offer {
		return &offer{newRing(place, guided), u, has}
	}
	second := func() *ship { return newShip(1, aside, 0, captain) }
	runRows(t,
		row{name: "it cannot be taken at once", with: func() []space.Object { return all(offered(fan, 0, middle, false), bareShip()) }, ticks: ringOpens - 1, emits: "fitted:0"},
		row{name: "it fits both ships", with: func() []space.Object { return all(offered(drone, 0, middle, false), bareShip(), second()) }, ticks: ringOpens + 1, want: "escort:2", emits: "fitted"},
		row{name: "it tells of a pair", with: func() []space.Object { return all(offered(fan, 1<<lance, middle, false), bareShip()) }, ticks: ringOpens, emits: "combined"},
		row{name: "two ships take only one", with: func() []space.Object {
			return all(offered(fan, 0, aside, false), offered(ram, 0, middle, false), bareShip(), second())
		}, ticks: ringOpens + 1, emits: "fitted", and: func(r *spacetest.Rig) bool { return the[*ship](r).build == 1<<ram }},
		row{name: "the computer leaves it to the player", with: func() []space.Object { return all(offered(fan, 0, aside, true), bareShip(), second()) }, ticks: 200, emits: "fitted:0"},
		row{name: "a gate says which way", with: func() []space.Object { return all(&gate{newRing(middle, false), true}, bareShip()) }, ticks: ringOpens, emits: "fly-home fly-on:0"},
	)
}

func TestEveryWaveBringsSomethingNewAndNoTwoRoutesAreAlike(t *testing.T) {
	routes := map[[len(menaces)]int]bool{}
	for seed := range route(200) {
		known := map[int]bool{}
		for wave := 1; wave <= lastWave; wave++ {
			before := len(known)
			for n := range flightsInWave - 1 { // a boss takes the place of the last
				for _, m := range seed.flight(wave, n).menaces {
					known[m] = true
				}
			}
			if len(known) != before+1 {
				t.Fatalf("seed %d: wave %d brings %d new threats", seed, wave, len(known)-before)
			}
		}
		routes[seed.newcomers()] = true
	}
	if len(routes) != 200 {
		t.Errorf("200 seeds gave %d routes", len(routes))
	}
}
