package voyage

import (
	"fmt"
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

// bossIn returns a boss that has arrived, in a phase. From the second it has no parts.
func bossIn(s sector, phase int) space.Object {
	o, _ := s.boss(ahead, 100, 100)
	b := o.(interface{ anchor() *boss }).anchor()
	b.arriving = 0
	if phase > 1 {
		b.phase = phase
	}
	return o
}

func weakened(o space.Object, health int) space.Object {
	o.(enemy).base().health = health
	return o
}

// safeShip is a target that nothing can destroy.
func safeShip() *ship {
	s := bareShip()
	s.Pos, s.Strikes = space.At(512, 250), 0
	return s
}

func TestEveryBoss(t *testing.T) {
	for s, parts := range []int{shoals: 6, forge: 4, hollow: 10} {
		s, name := sector(s), nameOf(bossIn(sector(s), 1))
		runRows(t,
			row{name: name + " is guarded by its parts", with: func() []space.Object { return all(weakened(bossIn(s, 1), 1), newNova(0, ahead)) },
				ticks: 5, want: fmt.Sprintf("%s part:%d", name, parts), emits: "boss-phase:0"},
			row{name: name + " turns when they are gone", with: func() []space.Object {
				bomb := newFriendlyBlast(0, ahead, 250*px, 1000)
				bomb.fuse = 5
				return all(bossIn(s, 1), bomb)
			}, ticks: 10, want: name + " part:0", emits: fmt.Sprintf("boss-phase destroyed:%d", parts)},
			row{name: name + " can then be destroyed, for a spare ship", with: func() []space.Object { return all(weakened(bossIn(s, 3), 1), blow(ahead, 1), &salvager{}) },
				ticks: 10, want: name + ":0", emits: "boss-down met-spare"},
		)
	}
}

func TestEachBossAttacksInItsOwnWay(t *testing.T) {
	against := func(o space.Object) []space.Object { return all(o, safeShip()) }
	runRows(t,
		row{name: "the urchin spits", with: func() []space.Object { return against(bossIn(shoals, 1)) }, ticks: urchinSpit / 2, want: "bolt:5"},
		row{name: "bare, it stands and shows its charge", with: func() []space.Object { return against(bossIn(shoals, 2)) }, ticks: urchinCycle/3 + urchinWindUp - 1,
			and: func(r *spacetest.Rig) bool { return the[*urchin](r).Vel == space.Vec{} }},
		row{name: "and then charges", with: func() []space.Object { return against(bossIn(shoals, 2)) }, ticks: urchinCycle/3 + urchinWindUp,
			and: func(r *spacetest.Rig) bool { return the[*urchin](r).Vel.Y < -4*px }},
		row{name: "the anvil's guns fire", with: func() []space.Object { return against(bossIn(forge, 1)) }, ticks: arrivalTicks + gunReload, emits: "charging:4 fuse:0"},
		row{name: "bare, it hammers", with: func() []space.Object { return against(bossIn(forge, 2)) }, ticks: anvilStrike / 2, want: "blast:3 bolt:0"},
		row{name: "half spent, it fires too", with: func() []space.Object { return against(weakened(bossIn(forge, 2), 10)) }, ticks: bossRest + anvilVolley, emits: "boss-phase charging"},
		row{name: "the orrery, bare, pulls", with: func() []space.Object { return against(bossIn(hollow, 2)) }, ticks: 30, want: "bolt:3",
			and: func(r *spacetest.Rig) bool { return the[*ship](r).Vel.Y > 0 }},
		row{name: "half spent, it rebuilds", with: func() []space.Object { return against(weakened(bossIn(hollow, 2), 10)) }, ticks: 5, want: "part:4", emits: "boss-phase"},
	)
}

func TestEachSectorsHazard(t *testing.T) {
	in := func(s sector, foes ...space.Object) func() []space.Object {
		return func() []space.Object { return append(all(s.hazard(100), safeShip()), foes...) }
	}
	runRows(t,
		row{name: "the current carries a ship", with: in(shoals, pebble(ahead)), ticks: 60, emits: "carried",
			and: func(r *spacetest.Rig) bool { return the[*ship](r).Pos.X > 580*px }},
		row{name: "the furnace erupts by a ship", with: in(forge, pebble(ahead)), ticks: eruptionEvery, want: "blast",
			and: func(r *spacetest.Rig) bool { return the[*blast](r).Pos.To(the[*ship](r).Pos).Len() < eruptionSize }},
		row{name: "the shower shows its lines", with: in(hollow, pebble(ahead)), ticks: showerEvery + lineTicks, want: "bolt:5", emits: "saucer-fire:0"},
		row{name: "the current rests in an empty sky", with: in(shoals), ticks: 60, emits: "carried:0"},
		row{name: "so does the furnace", with: in(forge), ticks: eruptionEvery, want: "blast:0"},
		row{name: "so does the shower", with: in(hollow), ticks: showerEvery, want: "bolt:0"},
	)
}
