package space_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

// quarry keeps a field stocked with rocks, and with one shot for every hundred.
type quarry struct {
	space.Body
	field space.Vec
	rocks int
}

func (q *quarry) Update(t *space.Tick, tx *space.Transaction) {
	if t.Now()%8 != 2 {
		return
	}
	r := t.Rand()
	anywhere := func() space.Vec { return space.Vec{X: r.Between(0, q.field.X-1), Y: r.Between(0, q.field.Y-1)} }
	spare := t.Count(objects.Rocks) - q.rocks
	for range -spare {
		tx.Add(objects.NewAsteroid(objects.Size(r.IntN(3)), anywhere(), r.Angle().Vec(2*space.Px), r.Split()))
	}
	for rock := range t.All(objects.Rocks) { // breaking rocks makes more of them
		if spare--; spare < 0 {
			break
		}
		tx.Remove(rock)
	}
	for range q.rocks*11/1000 - t.Count(objects.Shots) { // a tenth over, as they dwindle until the next top-up
		tx.Add(objects.NewMissile(&space.Body{Pos: anywhere()}, r.Angle(), t.Now()))
	}
}

// bareLoop is the least that a tick could be: arrays, a move and a wrap.
func bareLoop(pos, vel []space.Vec, field space.Vec) {
	wrap := func(x, size space.Fixed) space.Fixed {
		if x < 0 {
			return x + size
		} else if x >= size {
			return x - size
		}
		return x
	}
	for i, v := range vel {
		pos[i] = space.Vec{X: wrap(pos[i].X+v.X, field.X), Y: wrap(pos[i].Y+v.Y, field.Y)}
	}
}

func timed(times int, do func()) float64 {
	start := time.Now()
	for range times {
		do()
	}
	return float64(time.Since(start)) / float64(times)
}

// BenchmarkTick holds the density at 27 rocks to a screen, and first lets
// 10,000 ticks of births and deaths scatter the objects through memory.
func BenchmarkTick(b *testing.B) {
	for _, rocks := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(rocks), func(b *testing.B) {
			screens := math.Sqrt(float64(rocks) / 27)
			mix, field := space.NewMixOfSize(int(8*screens+0.5), int(6*screens+0.5))
			step := func() { mix.Step(input.Held{}) }
			start(mix, &quarry{field: field, rocks: rocks})
			timed(10_000, step)

			var pos, vel []space.Vec
			for _, o := range mix.Objects() {
				pos, vel = append(pos, space.BodyOf(o).Pos), append(vel, space.BodyOf(o).Vel)
			}
			var tick, bare, rounds float64
			for b.Loop() { // in turns, so that a busy machine slows both alike
				tick += timed(64, step)
				bare += timed(64, func() { bareLoop(pos, vel, field) })
				rounds++
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(pos)), "objects")
			b.ReportMetric(tick/rounds/float64(len(pos)), "ns/object")
			b.ReportMetric(tick/bare, "x-bare")
			if rocks <= 10_000 {
				b.ReportMetric(timed(2, func() { mix.AllPairs() })/(bare/rounds), "all-pairs-x-bare")
			}
		})
	}
}
