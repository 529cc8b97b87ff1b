package session

import (
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Feats is what has been done in one game, judged from its events. The zero
// value judges nothing: a game that is taken over has it.
type Feats struct {
	Progress []int // the furthest towards each of the game's Medals
	Counts   []int // of each of its Figures

	judges  []game.Judge
	figures []game.Figure
}

func newFeats(g game.Game) Feats {
	f := Feats{Progress: make([]int, len(g.Medals)), Counts: make([]int, len(g.Figures)), figures: g.Figures}
	for _, m := range g.Medals {
		f.judges = append(f.judges, m.Judge())
	}
	return f
}

func (f *Feats) hear(mix *space.Mix) {
	for _, e := range mix.Events() {
		for i, judge := range f.judges {
			f.Progress[i] = max(f.Progress[i], judge(e, mix))
		}
		for i, figure := range f.figures {
			if e.Kind == figure.Kind {
				f.Counts[i]++
			}
		}
	}
}
