package main

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

const (
	sentryReload = 100 // ticks
	sentryPoints = 300
)

// Sentry is an enemy that stands and shoots at a ship. It leaves a battery.
type Sentry struct{ space.Body }

func init() { space.Register[Sentry]("sentry") }

func NewSentry(pos space.Vec) *Sentry { return &Sentry{objects.EnemyBody(pos, 14*space.Px)} }

func (s *Sentry) Update(t *space.Tick, tx *space.Transaction) {
	if t.Now()%sentryReload != 0 {
		return
	}
	for ship := range t.All(objects.Ships) {
		tx.Add(objects.NewMissile(&s.Body, s.Pos.To(space.BodyOf(ship).Pos).Angle(), t.Now()))
	}
}

func (s *Sentry) Hit(other space.Object, t *space.Tick, tx *space.Transaction) {
	tx.Remove(s)
	tx.Add(NewBattery(s.Pos))
	objects.Award(t, other, s.Pos, sentryPoints)
}

func (s *Sentry) Draw(p space.Pen) { p.In(space.EnemyInk).Circle(14) }
