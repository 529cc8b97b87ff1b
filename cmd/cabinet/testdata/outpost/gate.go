package main

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

const gateTicks = 300

// Gate drops a Quarter in when its time comes.
type Gate struct {
	space.Body
	wait int // ticks
}

func init() { space.Register[Gate]("gate") }

func (g *Gate) Update(t *space.Tick, tx *space.Transaction) {
	g.wait--
	if g.wait > 0 {
		return
	}
	stamp := space.Stamp{Name: "quarter", Seed: uint64(t.Rand().IntN(1000)), Rules: 1}
	tx.Remove(g)
	tx.Add(&objects.Quarter{Coin: space.Coin{Stamp: stamp}})
}

func (g *Gate) State(s space.State) { s.Count("wait", &g.wait) }
