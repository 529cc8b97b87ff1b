package session

import (
	"fmt"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/objects/sprint"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func TestJudgingAllocatesNothing(t *testing.T) {
	for _, g := range catalog.Games() {
		stamp, _ := g.Stamp(1, nil)
		s := Start(space.NewMix(), g, stamp)
		for range 1000 {
			s.Step(s.Piloted(input.Held{}, Skills{game.Regular}))
			if len(s.Mix.Events()) == 0 {
				continue
			}
			if n := testing.AllocsPerRun(10, func() { s.Feats.hear(s.Mix) }); n > 0 {
				t.Fatalf("%s allocates %v times on tick %d", g.Name, n, s.Ticks())
			}
		}
	}
}

func TestParIsAWinningRunAndAlwaysTheSame(t *testing.T) {
	g := sprint.Game()
	stamp, _ := g.Stamp(20261225, nil)
	par := Par(g, stamp, game.Regular)
	if par == nil {
		t.Fatal("there is no par")
	}
	end, err := Load([]game.Game{g}, par)
	if again := Par(g, stamp, game.Regular); err != nil || end.Mix.Phase() != space.Won || again.Hash != par.Hash {
		t.Errorf("par is %d ticks, and then %d: %v", par.Ticks, again.Ticks, err)
	}
}

// BenchmarkPar works out a day's par in each iteration, and prints them.
func BenchmarkPar(b *testing.B) {
	for name, skill := range map[string]game.Skill{"regular": game.Regular, "expert": game.Expert} {
		b.Run(name, func(b *testing.B) {
			g, seed, times := sprint.Game(), uint64(20270100), ""
			for b.Loop() {
				seed++
				stamp, _ := g.Stamp(seed, nil)
				if par := Par(g, stamp, skill); par != nil {
					times += fmt.Sprintf(" %s", space.AppendTime(nil, par.Ticks))
				} else {
					times += " none"
				}
			}
			b.Log(times)
		})
	}
}
