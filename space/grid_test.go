package space

import (
	"slices"
	"testing"
)

func TestTheGridFindsWhatAllPairsFind(t *testing.T) {
	field, random := Vec{Width, Height}, Rand(1)
	g := newGrid(field)
	for name, around := range map[string]Vec{
		"the centre": Centre(), "the side edge": {0, Height / 2}, "the bottom edge": {Width / 2, 0},
		"the corners": {}, "a corner of four cells": At(128, 256),
	} {
		total := 0
		for round := range 300 {
			spread, size := Fixed(1+round%6)*60*Px, Fixed(1+round%5*round%7)*20*Px
			bodies := make([]*Body, 30)
			for i := range bodies {
				bodies[i] = &Body{
					Pos:    around.Add(Vec{random.Between(-spread, spread), random.Between(-spread, spread)}).Wrapped(),
					Vel:    Vec{random.Between(-30*Px, 30*Px), random.Between(-30*Px, 30*Px)},
					Radius: random.Between(0, size), Reach: random.Between(0, 10*Px),
					Layer: Layer(random.IntN(4)), Strikes: Layer(random.IntN(4)),
				}
			}
			g.move(bodies)
			got, want := g.contacts(bodies), allPairs(bodies, field)
			if !slices.Equal(got, want) {
				t.Fatalf("around %s the grid finds %v, all pairs %v", name, got, want)
			}
			total += len(want)
		}
		if total < 1000 {
			t.Errorf("around %s there were only %d contacts to find", name, total)
		}
	}
}

func TestContactsAreSweptOctagonsOnATorus(t *testing.T) {
	for _, c := range []struct {
		name            string
		shot, vel, rock Vec // the shot's place is after its move; the rock's radius is 10
		want            bool
	}{
		{"on the flat side", At(110, 100), Vec{}, At(100, 100), true},
		{"just off the flat side", At(110, 100).Add(Vec{1, 0}), Vec{}, At(100, 100), false},
		{"just inside the diagonal", At(110, 105).Sub(Vec{0, 1}), Vec{}, At(100, 100), true},
		{"on the diagonal", At(110, 105), Vec{}, At(100, 100), false},
		{"right through in one tick", At(115, 100), At(30, 0), At(100, 100), true},
		{"past in one tick", At(115, 111), At(30, 0), At(100, 100), false},
		{"past a corner, at a slant", At(90, 122), At(-40, 20), At(100, 100), false},
		{"across the side edge", At(1020, 100), Vec{}, At(3, 100), true},
		{"across the top edge", At(100, 2), Vec{}, At(100, 765), true},
		{"across the corner", At(1022, 766), Vec{}, At(2, 2), true},
		{"across the other corner", At(2, 766), Vec{}, At(1022, 2), true},
	} {
		shot, rock := &Body{Pos: c.shot, Vel: c.vel, Strikes: 1}, &Body{Pos: c.rock, Radius: 10 * Px, Layer: 1}
		if got := strikes(shot, rock, Vec{Width, Height}); got != c.want {
			t.Errorf("%s: contact is %v", c.name, got)
		}
	}
}

func TestTheSweepAgreesWithWalkingTheLine(t *testing.T) {
	random := Rand(2)
	point := func() Vec { return Vec{random.Between(-30*Px, 30*Px), random.Between(-30*Px, 30*Px)} }
	walk := func(p, q Vec, r Fixed) bool {
		for i := range Fixed(1001) {
			d := p.Add(q.Sub(p).Scale(i, 1000))
			if x, y := d.X.Abs(), d.Y.Abs(); x <= r && y <= r && 2*(x+y) < 3*r {
				return true
			}
		}
		return false
	}
	for range 2000 {
		p, q := point(), point()
		if got := crossesOctagon(p, q, 10*Px); got && !walk(p, q, 10*Px+Px/8) || !got && walk(p, q, 10*Px-Px/8) {
			t.Fatalf("from %v to %v the sweep says %v", p, q, got)
		}
	}
}
