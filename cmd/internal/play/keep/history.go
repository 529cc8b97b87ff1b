package keep

import (
	"slices"

	"github.com/quarter/quarter/space"
)

// History is the games that the player has played, the oldest first.
type History []*Entry

// History is too slow for a frame.
func (l *Library) History() History {
	entries := l.Entries(func(e *Entry) bool { return e.Counted })
	slices.Reverse(entries)
	return entries
}

// Totals are lifetime figures.
type Totals struct {
	Games, Days   int
	Ticks, Points int64
	Counts        map[space.EventKind]int64
}

// Totals adds up a coin's games, or with "" those of all. It leaves out copies.
func (h History) Totals(coin string) Totals {
	t := Totals{Counts: map[space.EventKind]int64{}}
	days := map[[2]int]bool{}
	for _, e := range h {
		if e.Copy() || coin != "" && e.Coin.Name != coin {
			continue
		}
		t.Games++
		t.Ticks += int64(e.Ticks)
		t.Points += int64(e.Score)
		local := e.Date.Local()
		days[[2]int{local.Year(), local.YearDay()}] = true
		for kind, n := range e.Own.Counts {
			t.Counts[kind] += int64(n)
		}
	}
	t.Days = len(days)
	return t
}
