package voyage

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/internal/pilot"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// BenchmarkBeyond tries for the one medal that the usual pilot cannot win, since it always flies home.
func BenchmarkBeyond(b *testing.B) {
	const seeds, ticks = 10, 100_000
	bold := knowledge
	bold.Judge = func(o space.Object, from *space.Body) pilot.Target {
		if g, ok := o.(*gate); ok {
			other := *g
			other.home = !g.home
			o = &other
		}
		return knowledge.Judge(o, from)
	}
	all, won := medals(), 0
	medal := all[slices.IndexFunc(all, func(m game.Medal) bool { return m.Name == "voyage/beyond" })]
	for seed := range seeds {
		mix, fly, judge := start(seed+1, "captain", "none"), bold.Pilot(0, game.Expert), medal.Judge()
		held, progress := input.Held{}, 0
		for mix.Phase() == space.Playing && mix.Now() < ticks && progress < medal.Goal {
			mix.Step(held)
			for _, e := range mix.Events() {
				progress = max(progress, judge(e, mix))
			}
			held[0] = fly(mix, held[0])
		}
		won += progress / medal.Goal
	}
	b.ReportMetric(float64(won), "won-of-10")
}
