package objects

import "github.com/quarter/quarter/space"

const (
	quakeTicks = 34
	quakeSize  = 6  // px
	flareTicks = 45 // of the rays and the first ring
)

// wreck is the end of a ship: a flare, two wide rings, and its sides tumbling apart.
type wreck struct {
	space.Body
	look space.Rand
	age  int
}

func init() { space.Register[wreck]("wreck") }

// Wreck tells of the loss of a ship and leaves its debris. The caller removes the ship.
func Wreck(ship *space.Body, t *space.Tick, tx *space.Transaction) {
	body := space.Body{Cosmetic: true, Player: ship.Player, Pos: ship.Pos, Vel: ship.Vel.Scale(1, 5), Heading: ship.Heading}
	tx.Add(&wreck{Body: body, look: lookSeed(ship.Pos)})
	tx.Add(NewExplosion(Large, ship.Pos, ship.Vel, space.FireInk))
	t.Emit(space.Event{Kind: ShipLost, Pos: ship.Pos, Player: ship.Player})
}

func (w *wreck) Update(_ *space.Tick, tx *space.Transaction) {
	w.age++
	if w.age >= wreckTicks {
		tx.Remove(w)
	}
}

func (w *wreck) State(s space.State) {
	s.Rand("look", &w.look)
	space.Int(s, "age", &w.age, 0, wreckTicks)
}

func (w *wreck) Shake() float64 { return quakeSize * (1 - float64(w.age)/quakeTicks) }

func (w *wreck) Draw(p space.Pen) {
	age := float64(w.age+1) - p.Lag()
	p = anchored(p, &w.Body, w.age).In(space.PlayerInk(w.Player))
	DrawShockRing(p, 230, age/flareTicks)
	DrawShockRing(p.In(space.FireInk), 150, (age-8)/flareTicks)
	if age < flareTicks && !p.Calm() {
		w.drawRays(p.Fine(), 1-age/flareTicks)
	}
	w.drawSides(p, 1-age/wreckTicks)
}

func (w *wreck) drawRays(p space.Pen, left float64) {
	const rays = 14
	r := ^w.look
	for i := range rays {
		ray, reach := p.Turned((float64(i)+fraction(&r))/rays), 110+150*fraction(&r)
		ray.Dim(1.4*left).Line(point(reach*(1-left*left), 0), point(8+reach*(1-left*left*left*left), 0))
	}
}

func (w *wreck) drawSides(p space.Pen, left float64) {
	spread, r := 1-left*left, w.look
	if p.Calm() {
		spread = 0.15
	}
	for i, a := range shipOutline {
		b := shipOutline[(i+1)%len(shipOutline)]
		mid, half := point((a.X+b.X)/2, (a.Y+b.Y)/2), point((a.X-b.X)/2, (a.Y-b.Y)/2)
		out, ahead, turns := 1+(4+5*fraction(&r))*spread, 40*fraction(&r)*spread, (fraction(&r)-0.5)*5*spread
		piece := p.At(point(mid.X*out+ahead, mid.Y*out)).Turned(turns)
		piece.Dim(left*(1.5+fraction(&r))).Line(half, point(-half.X, -half.Y))
	}
}
