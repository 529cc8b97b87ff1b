package school

import (
	"github.com/quarter/quarter/objects/internal/layer"
	"github.com/quarter/quarter/space"
)

const (
	rings      = layer.Rings
	ringRadius = 60 * space.Px
)

// ring is a place to fly to. Nothing strikes it.
type ring struct{ space.Body }

func init() { space.Register[ring]("ring") }

func newRing(pos space.Vec) *ring {
	return &ring{space.Body{Pos: pos, Layer: rings, Radius: ringRadius}}
}

func (*ring) Update(*space.Tick, *space.Transaction) {}

func (*ring) Describe() string {
	return "A practice ring, worth nothing.\nIt is harmless: fly into it."
}

func (r *ring) Draw(p space.Pen) {
	p = p.In(space.PickupInk)
	p.Circle(ringRadius.Pixels())
	p.Dim(0.5).Circle(ringRadius.Pixels() - 8)
}
