package main

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

const fullCharge = 200 // ticks of shield

// Deflected is the event of the shield taking a hit.
const Deflected space.EventKind = "deflected"

// Cutter flies as the stock ship does, but fires bolts and has a shield on the fifth button.
type Cutter struct {
	objects.Ship
	charge   int
	shielded bool
}

func init() { space.Register[Cutter]("cutter") }

func NewCutter(player int, pos space.Vec) *Cutter {
	c := &Cutter{Ship: *objects.NewShip(player, pos), charge: fullCharge}
	c.Spec.Fifth = objects.FifthIsFree
	return c
}

func (c *Cutter) Update(t *space.Tick, tx *space.Transaction) {
	c.shielded = t.Held(c.Player).Has(input.Hyperspace) && c.charge > 0
	if c.shielded {
		c.charge--
	}
	if t.Pressed(c.Player).Has(input.Fire) {
		tx.Add(NewBolt(&c.Body))
		t.Emit(space.Event{Kind: objects.Fired, Pos: c.Pos, Player: c.Player})
	}
	c.Fly(t, tx)
}

func (c *Cutter) Hit(other space.Object, t *space.Tick, tx *space.Transaction) {
	_, battery := other.(*Battery)
	switch {
	case battery:
		c.charge = fullCharge
	case c.shielded:
		t.Emit(space.Event{Kind: Deflected, Pos: c.Pos, Player: c.Player})
	default:
		c.Ship.Hit(other, t, tx)
	}
}

func (c *Cutter) Draw(p space.Pen) {
	c.Ship.Draw(p)
	if c.shielded {
		p.In(space.PlayerInk(c.Player)).Circle(22)
	}
}

func (c *Cutter) State(s space.State) {
	c.Ship.State(s)
	space.Int(s, "charge", &c.charge, 0, fullCharge)
	s.Bool("shielded", &c.shielded)
}
