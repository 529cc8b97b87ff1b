package objects

import "github.com/quarter/quarter/space"

// wreck is the sides of a ship, tumbling apart.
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
	if w.age++; w.age >= wreckTicks {
		tx.Remove(w)
	}
}

func (w *wreck) State(s space.State) {
	s.Rand("look", &w.look)
	space.Int(s, "age", &w.age, 0, wreckTicks)
}

func (w *wreck) Draw(p space.Pen) {
	left := 1 - (float64(w.age+1)-p.Lag())/wreckTicks
	spread, r := 1-left*left, w.look
	for i, a := range shipOutline {
		b := shipOutline[(i+1)%len(shipOutline)]
		mid, half := point((a.X+b.X)/2, (a.Y+b.Y)/2), point((a.X-b.X)/2, (a.Y-b.Y)/2)
		out, ahead, turns := 1+(4+5*fraction(&r))*spread, 40*fraction(&r)*spread, (fraction(&r)-0.5)*5*spread
		if p.Calm() {
			turns = 0
		}
		piece := p.In(space.PlayerInk(w.Player)).At(point(mid.X*out+ahead, mid.Y*out)).Turned(turns)
		piece.Dim(left*(1.5+fraction(&r))).Line(half, point(-half.X, -half.Y))
	}
}
