package objects

import (
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	explosionTicks = 38
	ringTicks      = 20  // of the shock ring
	joltTicks      = 10  // of the shake
	joltSize       = 2.5 // px, for a large explosion; smaller ones shake nothing
	lastInk        = game.OwnInk + 15
)

// explosion is a shock ring and a burst of sparks. It is one object however many
// sparks it shows: where each is follows from the burst's age.
type explosion struct {
	space.Body
	size   Size
	ink    space.Ink
	look   space.Rand
	age    int
	shards bool // it was a rock
	points int  // shown in the middle, if any
}

func init() { space.Register[explosion]("explosion") }

// NewExplosion returns a cosmetic shock ring and burst of sparks, from something
// that was moving at vel. A Large one also shakes the field a little.
func NewExplosion(size Size, pos, vel space.Vec, ink space.Ink) space.Object {
	return newExplosion(size, pos, vel, ink)
}

// NewRubble is NewExplosion for a rock, whose shell flies apart in shards.
func NewRubble(size Size, pos, vel space.Vec, ink space.Ink) space.Object {
	e := newExplosion(size, pos, vel, ink)
	e.shards = true
	return e
}

func newExplosion(size Size, pos, vel space.Vec, ink space.Ink) *explosion {
	return &explosion{Body: space.Body{Cosmetic: true, Pos: pos, Vel: vel.Scale(1, 4)}, size: size, ink: ink, look: lookSeed(pos)}
}

func (e *explosion) Update(_ *space.Tick, tx *space.Transaction) {
	e.age++
	if e.age >= explosionTicks {
		tx.Remove(e)
	}
}

func (e *explosion) State(s space.State) {
	e.size.state(s)
	space.Int(s, "ink", &e.ink, space.PlainInk, lastInk)
	s.Rand("look", &e.look)
	space.Int(s, "age", &e.age, 0, explosionTicks)
	s.Bool("shards", &e.shards)
	s.Count("points", &e.points)
}

func (e *explosion) Shake() float64 {
	if e.size < Large {
		return 0
	}
	return joltSize * (1 - float64(e.age)/joltTicks)
}

func (e *explosion) Draw(p space.Pen) {
	age := float64(e.age+1) - p.Lag()
	left := 1 - age/explosionTicks
	p = anchored(p, &e.Body, e.age).In(e.ink)
	if e.points > 0 {
		p.Dim(2*left).Number(point(0, -7), 14, space.AlignCentre, e.points)
	}
	radius := rockSizes[e.size].drawn
	DrawShockRing(p, 22+1.9*radius, age/ringTicks)
	if e.shards && !p.Calm() {
		e.drawShards(p.Fine(), radius, left)
	}
	e.drawSparks(p.Fine(), left)
}

// drawSparks makes them streaks, never dots, so that none is taken for a shot.
func (e *explosion) drawSparks(p space.Pen, left float64) {
	sparks, reach := 10+5*int(e.size), 44+30*float64(e.size)
	flown, r := 1-left*left*left, e.look
	if e.shards {
		sparks -= 4
	}
	if p.Calm() {
		sparks, flown = 6, 0.25
	}
	for i := range sparks {
		spark := p.Turned((float64(i) + fraction(&r)) / float64(sparks))
		speed := 0.35 + 0.65*fraction(&r)
		if e.shards || i%3 == 0 {
			spark = spark.In(space.FireInk)
		}
		tail := 4 + reach*speed*flown
		spark.Dim(left*(1+speed)).Line(point(tail, 0), point(tail+3+20*speed*(1-flown), 0))
	}
}

// drawShards leaves each open, so that none is taken for a small rock.
func (e *explosion) drawShards(p space.Pen, radius, left float64) {
	shards, flown, r := 4+2*int(e.size), 1-left*left, ^e.look
	half := (2 + radius/4) * (0.4 + 0.6*left)
	for i := range shards {
		way, out := (float64(i)+fraction(&r)/2)/float64(shards), 0.8*radius+(14+40*fraction(&r))*flown
		shard := p.Turned(way).At(point(out, 0)).Turned((fraction(&r) - 0.5) * 2 * flown)
		shard.Dim(1.5*left).Path(point(-half/3, half), point(half/2, half*(fraction(&r)-0.5)), point(-half/3, -half))
	}
}
