package keep

import (
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/space/game"
)

// Figure returns what an entry of a game is ranked by, or false if it has nothing.
func (e *Entry) Figure(g game.Game) (int, bool) {
	earned := e.Own.Ended && earns(g, e.Header)
	if g.Ranking == game.ByTime {
		return e.Ticks, earned
	}
	return e.Score, earned
}

// Better reports whether one result beats another in a game.
func Better(g game.Game, a, b int) bool {
	if g.Ranking == game.ByTime {
		return a < b
	}
	return a > b
}

// Series is the runs with a result that can be compared, the oldest first.
type Series struct {
	Options []string // as the table names them: "level=ace"
	Runs    []*Entry
}

// Series returns a game's runs by their tables, with all of a daily game's days together.
func (h History) Series(g game.Game) (all []Series) {
	index := map[string]int{}
	for _, r := range h {
		if _, ranked := r.Figure(g); !ranked || r.Coin.Name != g.Name {
			continue
		}
		options := strings.TrimPrefix(r.Table, g.Name)
		if g.Daily {
			options = strings.TrimPrefix(options, " "+strconv.FormatUint(r.Coin.Seed, 10))
		}
		i, known := index[options]
		if !known {
			i, index[options] = len(all), len(all)
			all = append(all, Series{Options: strings.Fields(options)})
		}
		all[i].Runs = append(all[i].Runs, r)
	}
	return all
}

// Day is what the player did with one day's seed.
type Day struct {
	Runs   int
	Best   int // 0 if no run has a result
	Marked bool
}

// Calendar is a daily game's days, by their seeds.
type Calendar map[uint64]Day

// Calendar returns a daily game's days. Only a game that was begun on its seed's day counts.
// An unmarked result comes before any that is marked.
func (h History) Calendar(g game.Game) Calendar {
	days := Calendar{}
	for _, r := range h {
		if r.Coin.Name != g.Name || r.Coin.Seed != seedOfDay(r.Began()) {
			continue
		}
		day, marked := days[r.Coin.Seed], r.Marks.Any()
		day.Runs++
		result, ranked := r.Figure(g)
		if ranked && (day.Best == 0 || day.Marked && !marked || day.Marked == marked && Better(g, result, day.Best)) {
			day.Best, day.Marked = result, marked
		}
		days[r.Coin.Seed] = day
	}
	return days
}

// On returns the day that a time falls in, by UTC as the seeds are.
func (c Calendar) On(t time.Time) Day { return c[seedOfDay(t)] }

// Streak counts the days in a row that have been played. Today does not break it until it is over.
func (c Calendar) Streak(now time.Time) (days int) {
	day := now.UTC()
	if c.On(day).Runs == 0 {
		day = day.AddDate(0, 0, -1)
	}
	for ; c.On(day).Runs > 0; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}
