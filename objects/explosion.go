package objects

import (
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	explosionTicks = 38
	lastInk        = game.OwnInk + 15
)

// explosion is a burst of sparks. It is one object however many sparks it
// shows: where each is follows from the burst's age.
type explosion struct {
	space.Body
	size   Size
	ink    space.Ink
	look   space.Rand
	age    int
	points int // shown in the middle, if any
}

func init() { space.Register[explosion]("explosion") }

// NewExplosion returns a cosmetic burst of sparks from something that was moving at vel.
func NewExplosion(size Size, pos, vel space.Vec, ink space.Ink) space.Object {
	return newExplosion(size, pos, vel, ink)
}

func newExplosion(size Size, pos, vel space.Vec, ink space.Ink) *explosion {
	return &explosion{Body: space.Body{Cosmetic: true, Pos: pos, Vel: vel.Scale(1, 4)}, size: size, ink: ink, look: lookSeed(pos)}
}

// lookSeed gives debris its variety without touching the game's generator.
func lookSeed(pos space.Vec) space.Rand { return space.Rand(pos.X<<32 ^ pos.Y) }

// fraction returns a number from 0 to 1, for drawing.
func fraction(r *space.Rand) float64 { return r.Between(0, space.Px).Pixels() }

func (e *explosion) Update(_ *space.Tick, tx *space.Transaction) {
	if e.age++; e.age >= explosionTicks {
		tx.Remove(e)
	}
}

func (e *explosion) State(s space.State) {
	e.size.state(s)
	space.Int(s, "ink", &e.ink, space.PlainInk, lastInk)
	s.Rand("look", &e.look)
	space.Int(s, "age", &e.age, 0, explosionTicks)
	s.Count("points", &e.points)
}

// Draw makes sparks as streaks, never dots, so that none is taken for a shot.
func (e *explosion) Draw(p space.Pen) {
	left := 1 - (float64(e.age+1)-p.Lag())/explosionTicks
	sparks, reach := 9+6*int(e.size), 30+22*float64(e.size)
	if p.Calm() {
		sparks, reach = 6, reach/3
	}
	if e.points > 0 {
		p.In(e.ink).Dim(2*left).Number(point(0, -7), 14, space.AlignCentre, e.points)
	}
	r := e.look
	for i := range sparks {
		spark := p.In(e.ink).Turned((float64(i) + fraction(&r)) / float64(sparks))
		speed := 0.35 + 0.65*fraction(&r)
		if i%3 == 0 {
			spark = spark.In(space.FireInk)
		}
		head := 4 + reach*speed*(1-left*left*left)
		spark.Dim(left*(0.6+speed)).Line(point(head, 0), point(head+1+9*speed*left*left, 0))
	}
}
