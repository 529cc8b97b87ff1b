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
		{Name: "sprint/clean-run", Title: "Clean run", How: "Finish without losing a ship.",
			Judge: feat.Unscathed(feat.Is(space.CoinDropped), finished)},
		{Name: "sprint/thrift", Title: "Thrift", How: "Finish with 65 shots in 100 on target.",
			Goal: 65, Judge: feat.Accuracy(objects.Fired, objects.ShotHit, finished)},
		{Name: "sprint/brisk", Title: "Brisk", How: "Finish in under 1:30.", Judge: under(90)},
		{Name: "sprint/blistering", Title: "Blistering", How: "Finish in under 1:00.", Judge: under(60)},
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
