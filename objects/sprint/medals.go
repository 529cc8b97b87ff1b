package sprint

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/internal/feat"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func medals() []game.Medal {
	finished := feat.Is(space.GameWon)
	return []game.Medal{
		{Name: "sprint/finisher", Title: "Finisher", How: "Clear all three waves.", Judge: feat.Count(finished, feat.Is())},
		{Name: "sprint/clean-run", Title: "Clean run", How: "Finish without losing a ship.",
			Judge: feat.Unscathed(feat.Is(space.CoinDropped), finished)},
		{Name: "sprint/thrift", Title: "Thrift", How: "Finish with 60 shots in 100 on target.",
			Goal: 60, Judge: feat.Accuracy(objects.Fired, objects.ShotHit, finished)},
		{Name: "sprint/brisk", Title: "Brisk", How: "Finish in under 2:15.", Judge: under(135)},
		{Name: "sprint/blistering", Title: "Blistering", How: "Finish in under 1:25.", Judge: under(85)},
	}
}

func under(seconds int) func() game.Judge {
	return func() game.Judge {
		return func(e space.Event, mix *space.Mix) int {
			if e.Kind == space.GameWon && float64(mix.Now()) < float64(seconds)*space.TicksPerSecond {
				return 1
			}
			return 0
		}
	}
}
