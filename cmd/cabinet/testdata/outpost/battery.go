package main

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

// Battery is a pickup. The ship that touches it decides what it does.
type Battery struct{ space.Body }

func init() { space.Register[Battery]("battery") }

func NewBattery(pos space.Vec) *Battery { return &Battery{objects.PickupBody(pos, 8*space.Px)} }

func (*Battery) Update(*space.Tick, *space.Transaction) {}

func (b *Battery) Hit(_ space.Object, _ *space.Tick, tx *space.Transaction) { tx.Remove(b) }

func (*Battery) Draw(p space.Pen) { p.In(space.FireInk).Circle(8) }
