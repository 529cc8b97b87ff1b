package school

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/crawl"
	"github.com/quarter/quarter/space"
)

const (
	briskSpeed = 3 * space.Px / 2
	stillSpeed = 3 * space.Px / 4
)

// deed reports whether the player is doing something on this tick.
type deed func(t *space.Tick, ship *space.Body) bool

func holds(b input.Buttons) deed {
	return func(t *space.Tick, _ *space.Body) bool { return t.Held(0).Has(b) }
}

func presses(b input.Buttons) deed {
	return func(t *space.Tick, _ *space.Body) bool { return t.Pressed(0).Has(b) }
}

func hears(kind space.EventKind) deed {
	return func(t *space.Tick, _ *space.Body) bool { return t.Happened(kind) }
}

func waits(*space.Tick, *space.Body) bool { return true }

func inRing(t *space.Tick, ship *space.Body) bool {
	return ship.Layer == objects.Ships && t.AnyNear(ship.Pos, ringRadius, rings)
}

func speedsUp(t *space.Tick, ship *space.Body) bool {
	return t.Held(0).Has(input.Thrust) && ship.Vel.Len() > briskSpeed
}

func brakes(t *space.Tick, ship *space.Body) bool {
	nose := ship.Heading.Vec(space.Px)
	return t.Held(0).Has(input.Thrust) && nose.X*ship.Vel.X+nose.Y*ship.Vel.Y < 0
}

func isStill(_ *space.Tick, ship *space.Body) bool { return ship.Vel.Len() < stillSpeed }

func crossesEdge(_ *space.Tick, ship *space.Body) bool {
	before := ship.Pos.Sub(ship.Vel)
	return before != before.Wrapped()
}

func clearsTheSky(t *space.Tick, _ *space.Body) bool { return t.Count(objects.Rocks) == 0 }

func asks(t *space.Tick, ship *space.Body) bool {
	return t.Pressed(0).Has(input.Query) && ship.Layer == objects.Ships && t.AnyNear(ship.Pos, crawl.GuideRange, objects.Rocks)
}
