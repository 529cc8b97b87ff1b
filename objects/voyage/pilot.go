package voyage

import (
	"math"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/internal/pilot"
	"github.com/quarter/quarter/space"
)

// knowledge is what the computer knows of a voyage. All of it can be seen on the screen.
var knowledge = pilot.Knowledge{Ships: objects.Ships, Shots: objects.Shots, Judge: judge}

// Handling tells the computer how the ship flies as it is now built.
func (s *ship) Handling() pilot.Handling {
	h := pilot.Handling{
		Turn: 3 * 2 * math.Pi / 256, Thrust: s.thrust().Pixels() / 2, Drag: 0.9961,
		ShotSpeed: shotSpeed.Pixels(), ShotLife: shotLife - 2, Muzzle: muzzle.Pixels(), StandOff: 0.8, LookAhead: 56,
		Fifth: pilot.Useless, HoldsFire: s.build.has(lance),
	}
	if s.shield.up || s.shield.charge >= leastToRaise {
		h.Fifth = pilot.Shields
	}
	if s.build.has(longBarrel) {
		h.ShotSpeed = longShotSpeed.Pixels()
	}
	if s.build.has(brakes) {
		h.Drag = brakesKeep / 16.0
	}
	return h
}

func judge(o space.Object, from *space.Body) pilot.Target {
	switch o := o.(type) {
	case *rock:
		return pilot.Target{Worth: 40 - o.Radius.Pixels()/2, Splits: o.size > objects.Small}
	case *bolt:
		return pilot.Target{Shot: !o.lined, After: o.charge, Until: o.charge + o.life, Then: o.Heading.Vec(o.speed)}
	case *blast:
		return pilot.Target{Harmless: !o.hostile || o.fuse == 0, After: o.fuse, Until: o.fuse + 2, Radius: o.reach()}
	case *pickup:
		return pilot.Target{Harmless: true, Wanted: wanted[o.prize]}
	case *beacon:
		return pilot.Target{Harmless: true, Wanted: 900}
	case *offer:
		return judgeRing(&o.circle, from, int(o.upgrade)*7919+o.ID()*104729)
	case *gate:
		if o.home {
			return judgeRing(&o.circle, from, 0)
		}
	case enemy:
		return judgeEnemy(o, from)
	}
	return pilot.Target{Harmless: true}
}

// wanted is how far the computer will go for each prize, in px.
var wanted = [...]float64{gem: 130, cell: 150, frenzy: 240, stasis: 240, nova: 240, armour: 420, spare: 900}

// judgeRing has no taste: it likes each ring by chance, so that every upgrade is measured alike.
func judgeRing(c *circle, from *space.Body, whim int) pilot.Target {
	luck := space.Rand(whim)
	return pilot.Target{Harmless: true, Wanted: float64(2000 + 1000*luck.IntN(1000)), Waits: c.guided && from.Player == 1}
}

func judgeEnemy(e enemy, from *space.Body) pilot.Target {
	t := pilot.Target{Worth: 60, Tough: true}
	switch e := e.(type) {
	case *bumper:
		return pilot.Target{Harmless: true}
	case *thorn, *sink:
		t.Worth = 5
	case *keg:
		if from.Pos.To(e.Pos).Len() < kegBlast+shipReach {
			t.Worth = 0
		}
	case *trefoil:
		t.Worth = 15
	case *bulwark:
		if e.guards(e.Pos.To(from.Pos).Angle()) {
			t.Worth = 2
		}
	case *dart, *eel:
		t.Tough = false
	case *urchin:
		if e.charge > urchinDash {
			t.After, t.Then = e.charge-urchinDash, e.Heading.Vec(e.pace.speed(urchinSpeed))
		}
	}
	if !e.vulnerable() {
		t.Worth = 0
	}
	return t
}
