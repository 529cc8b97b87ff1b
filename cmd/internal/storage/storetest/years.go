package storetest

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Years returns the files of many real games: three of a daily game and three of another for each day.
// The pilot flies each day's once, and a hundred of the other. The rest repeat those, under other ids and dates.
func Years(daily, other game.Game, count int) map[string][]byte {
	type course struct {
		coin string
		seed uint64
	}
	named, flown := map[string][]byte{}, map[course]*replay.Replay{}
	for i := range count {
		date := time.Now().UTC().Truncate(time.Second).AddDate(0, 0, -i/6).Add(-time.Duration(i%6) * time.Minute)
		g, seed := other, uint64(i/2%100)
		if i%2 == 0 {
			g, seed = daily, keep.Seeds{}.For(daily, date)
		}
		if flown[course{g.Name, seed}] == nil {
			flown[course{g.Name, seed}] = fly(g, seed)
		}
		r := *flown[course{g.Name, seed}]
		r.ID, r.Own.Serial = replay.Hex(i+1), date.UnixMilli()
		r.Date, r.Begun = date, date
		content, err := replay.Encode(&r)
		if err != nil {
			panic(err)
		}
		named["records/"+string(keep.NameOf(&r))+".qreplay"] = content
	}
	return named
}

// fly has the pilot play for forty seconds, and then jump until the game is lost.
func fly(g game.Game, seed uint64) *replay.Replay {
	const piloted = 2500 // ticks
	stamp, _ := g.Stamp(seed, nil)
	s := session.Start(space.NewMix(), g, stamp)
	for s.Ticks() == 0 || s.Mix.Phase() == space.Playing {
		if s.Ticks() < piloted {
			s.Step(s.Piloted(input.Held{}, session.Skills{game.Best}))
		} else {
			s.Step(input.Held{input.Hyperspace * input.Buttons(s.Ticks()%2)})
		}
	}
	s.Marks, s.Seats = replay.Marks{}, [input.Players]replay.Seat{} // as a person's would be
	return Left(s)
}
