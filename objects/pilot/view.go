package pilot

import (
	"math"
	"math/cmplx"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/duel"
	"github.com/quarter/quarter/space"
)

// vec is a place or a velocity, in pixels. As a complex number it adds, scales and turns by itself.
type vec = complex128

const (
	width  = float64(space.Width / space.Px)
	height = float64(space.Height / space.Px)
	step   = 2 * math.Pi / 256 // of a heading
)

func toVec(v space.Vec) vec       { return complex(v.X.Pixels(), v.Y.Pixels()) }
func times(v vec, f float64) vec  { return complex(real(v)*f, imag(v)*f) }
func dot(a, b vec) float64        { return real(a)*real(b) + imag(a)*imag(b) }
func length(v vec) float64        { return math.Sqrt(dot(v, v)) }
func direction(angle float64) vec { return cmplx.Rect(1, angle) }

// shortest returns the shortest way round the torus that is the same as d.
func shortest(d vec) vec {
	return d - complex(width*math.RoundToEven(real(d)/width), height*math.RoundToEven(imag(d)/height))
}

// feel is what a practised player knows of how a ship handles.
type feel struct {
	turn, thrust, drag          float64 // each tick
	shotSpeed, shotLife, muzzle float64
	gravity                     float64
	standOff                    float64 // it closes in until a shot would take this share of its life
	wobble                      float64 // even the best aim wanders this much, in radians
	lookAhead                   int     // ticks
}

var (
	rockFeel = feel{turn: 3 * step, thrust: 0.062, drag: 0.9961, shotSpeed: 7.94, shotLife: 68, muzzle: 12, standOff: 0.85, lookAhead: 44}
	duelFeel = feel{turn: 3 * step, thrust: 0.05, drag: 1, shotSpeed: 3, shotLife: 88, muzzle: 22, gravity: 700, standOff: 1.2, wobble: 0.1, lookAhead: 88}
)

// thing is something on the screen.
type thing struct {
	pos, vel vec // pos is from the ship, the short way round
	acc      vec
	radius   float64 // within which a shot hits it
	danger   float64 // within which it destroys the ship; 0 if it cannot
	worth    float64 // as a target, in ticks of turning; 0 if it is none
	shot     bool
	mine     bool
	splits   bool
	doomedIn float64 // ticks until one of the ship's shots hits it; 0 if none will
}

func (t *thing) at(ticks float64) vec {
	return t.pos + times(t.vel, ticks) + times(t.acc, ticks*ticks/2)
}

// view is the screen as seen from one ship.
type view struct {
	feel
	skill    skill
	aimError float64
	vel      vec
	heading  float64
	star     vec // from the ship; only if there is gravity
	things   []thing
}

// pull returns gravity's acceleration at a place.
func (v *view) pull(pos vec) vec {
	if v.gravity == 0 {
		return 0
	}
	way := v.star - pos
	r := max(length(way), 10)
	return times(way, v.gravity/(r*r*r))
}

// look reports false if the player has no ship to fly. Ships in hyperspace are not seen.
func look(mix *space.Mix, player int, things []thing) (v view, flying bool) {
	var ship *space.Body
	v.feel = rockFeel
	for _, o := range mix.Objects() {
		if b := space.BodyOf(o); b.Layer == objects.Ships && b.Player == player {
			if duellist, ok := o.(*duel.Ship); ok {
				v.feel, v.star = duelFeel, toVec(space.Centre().Sub(b.Pos))
				if fuel, _ := duellist.Gauges(); fuel == 0 {
					v.thrust = 0
				}
			}
			ship = b
		}
	}
	if ship == nil {
		return v, false
	}
	v.vel, v.heading = toVec(ship.Vel), float64(ship.Heading)*step
	for _, o := range mix.Objects() {
		if b := space.BodyOf(o); b != ship && (b.Radius > 0 || b.Strikes != 0) {
			things = append(things, v.see(b, ship))
		}
	}
	v.things = things
	return v, true
}

func (v *view) see(b, ship *space.Body) thing {
	const octagonCorner = 1.12
	t := thing{pos: toVec(ship.Pos.To(b.Pos)), vel: toVec(b.Vel), radius: b.Radius.Pixels()}
	if ship.Strikes&b.Layer != 0 {
		t.danger = octagonCorner * (b.Radius + ship.Reach).Pixels()
	} else if b.Strikes&ship.Layer != 0 {
		t.danger = octagonCorner * (ship.Radius + b.Reach).Pixels()
	}
	switch b.Layer {
	case objects.Rocks:
		t.worth, t.splits = 40-t.radius/2, t.radius > 11
	case objects.Saucers:
		t.worth = 110
	case objects.Shots, objects.SaucerShots:
		t.shot, t.mine = true, b.Layer == objects.Shots && b.Player == ship.Player
	case objects.Ships:
		if t.danger > 0 { // a rival, not a partner
			t.worth, t.acc = 100, v.pull(t.pos)
		}
	}
	return t
}
