package session

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Feats is what has been done in one game, judged from its events. The zero
// value judges nothing: a game that is taken over has it.
type Feats struct {
	Progress []int // the furthest towards each of the game's Medals

	counts  [][input.Players]int // of each of its Figures, by the event's player
	judges  []game.Judge
	figures []game.Figure
}

func newFeats(g game.Game) Feats {
	f := Feats{Progress: make([]int, len(g.Medals)), counts: make([][input.Players]int, len(g.Figures)), figures: g.Figures}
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
				f.counts[i][min(max(e.Player, 0), input.Players-1)]++
			}
		}
	}
}

// Counts returns how often each of the game's Figures has happened. A rival's are left out.
func (s *Session) Counts() map[space.EventKind]int {
	counts := map[space.EventKind]int{}
	for i, byPlayer := range s.Feats.counts {
		n := byPlayer[0] + byPlayer[1]
		if own := s.OwnSeat(); own > 0 && s.Game.Seats == game.Rivals {
			n = byPlayer[own-1]
		}
		if n > 0 {
			counts[s.Feats.figures[i].Kind] = n
		}
	}
	return counts
}
