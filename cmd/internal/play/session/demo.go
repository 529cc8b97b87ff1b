package session

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// In ticks.
const (
	demoOpening = 150 // is skipped: most games begin with an empty sky
	demoEnding  = 180 // is shown after the game is over
)

// Demo is a Source that shows what a game is like. The computer flies every
// seat, nothing is recorded, and when one game is over the next begins.
type Demo struct {
	game   game.Game
	seed   uint64
	mix    *space.Mix
	pilots []game.Pilot
	held   input.Held
	over   int // ticks
}

// NewDemo returns a demo that is already under way. A game with stages shows its last.
func NewDemo(g game.Game, seed uint64) *Demo {
	d := &Demo{game: g, seed: seed}
	d.begin()
	return d
}

func (d *Demo) begin() {
	g, options := d.game, map[string]string{}
	if stages, ok := g.Stages(); ok {
		options[stages.Name] = stages.Choices[len(stages.Choices)-1].Value
	}
	stamp, _ := g.Stamp(d.seed, options) // the options are the game's own
	*d = Demo{game: g, seed: d.seed + 1, mix: space.NewMix()}
	d.mix.Insert(g.Coin(space.Coin{Stamp: stamp}))
	d.mix.Step(input.Held{})
	for player := range input.Players {
		if g.Pilot != nil && (player == 0 || g.Seats != game.Alone) {
			d.pilots = append(d.pilots, g.Pilot(player, game.Best))
		}
	}
	for range demoOpening {
		d.step()
	}
}

func (d *Demo) step() {
	for player, fly := range d.pilots {
		d.held[player] = fly(d.mix, d.held[player])
	}
	d.mix.Step(d.held)
}

// View is for Source.
func (d *Demo) View() (game.Game, *space.Mix) { return d.game, d.mix }

// Advance is for Source.
func (d *Demo) Advance(input.Held) bool {
	d.step()
	if d.mix.Phase() != space.Playing {
		d.over++
	}
	if d.over > demoEnding {
		d.begin()
	}
	return true
}
