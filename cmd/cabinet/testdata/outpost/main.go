// Outpost is a small game in a module of its own, made with the public API alone.
package main

import (
	"github.com/quarter/quarter/cmd/cabinet"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Outpost is the coin. Its gate leads to the main game.
type Outpost struct{ space.Coin }

func (o *Outpost) Update(t *space.Tick, tx *space.Transaction) {
	o.Start(t, tx)
	tx.Add(objects.NewScoreKeeper(0, 3))
	tx.Add(objects.NewShipCheckerOf(NewCutter(0, space.Centre())))
	tx.Add(objects.NewWaveMaker())
	tx.Add(NewSentry(space.At(512, 600)))
	tx.Add(&Gate{wait: gateTicks})
}

func outpost() game.Game {
	return game.Game{
		Name: "outpost", Title: "Outpost", About: "Hold out until the gate opens.",
		Coin:   func(c space.Coin) space.Object { return &Outpost{Coin: c} },
		Labels: map[input.Buttons]string{input.Hyperspace: "shield"},
		Sounds: game.Sounds{Deflected: {{{Seconds: 0.2, Level: 0.3, From: 300, To: 900}}}},
	}
}

func main() { cabinet.Main("outpost", outpost(), objects.QuarterGame()) }
