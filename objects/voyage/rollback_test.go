package voyage

import (
	"slices"
	"testing"
	"time"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// BenchmarkRollback winds the heaviest fight back eight ticks and plays them
// again, with a checkpoint before each, as a networked game does at its worst.
func BenchmarkRollback(b *testing.B) {
	var checkpoints [8]space.Checkpoint
	var rollbacks, rewinds, restores []time.Duration
	timed := func(list *[]time.Duration, do func()) {
		before := time.Now()
		do()
		*list = append(*list, time.Since(before))
	}
	for b.Loop() {
		heaviest(func(mix *space.Mix, held input.Held) {
			if mix.Now()%16 == 0 {
				mix.Save(&checkpoints[0])
				timed(&rollbacks, func() {
					mix.Rewind(&checkpoints[0])
					for i := range checkpoints {
						mix.Save(&checkpoints[i])
						mix.Step(held)
					}
				})
				timed(&rewinds, func() { mix.Save(&checkpoints[1]); mix.Rewind(&checkpoints[0]) })
				timed(&restores, func() { state, _ := mix.Snapshot(); _, _ = space.Restore(state) })
			}
			mix.Step(held)
		})
	}
	median := func(list []time.Duration) float64 { return slices.Sorted(slices.Values(list))[len(list)/2].Seconds() }
	b.ReportMetric(median(rollbacks)*60, "frames")
	b.ReportMetric(median(restores)/median(rewinds), "x-snapshot")
}
