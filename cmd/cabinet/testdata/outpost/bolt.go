package main

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

const (
	boltSpeed = 10 * space.Px
	boltLife  = 40 // ticks
)

// Bolt is a weapon that goes on through whatever it hits.
type Bolt struct {
	space.Body
	life int
}

func init() { space.Register[Bolt]("bolt") }

func NewBolt(from *space.Body) *Bolt {
	b := &Bolt{Body: objects.WeaponBody(from.Player, from.Pos, 2*space.Px), life: boltLife}
	b.Heading, b.Vel = from.Heading, from.Heading.Vec(boltSpeed)
	return b
}

func (b *Bolt) Update(_ *space.Tick, tx *space.Transaction) {
	b.life--
	if b.life <= 0 {
		tx.Remove(b)
	}
}

func (b *Bolt) Draw(p space.Pen) {
	p.In(space.PlayerInk(b.Player)).Line(space.Point{X: -12}, space.Point{})
}

func (b *Bolt) State(s space.State) { s.Count("life", &b.life) }
