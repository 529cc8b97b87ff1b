package pilot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	anHour = 221_484 // ticks
	best   = int(game.Best)
)

// fly plays a game with a pilot in each seat that has a level, until it ends or until stop.
func fly(coin string, seed int, levels [input.Players]int, stop func(*space.Mix) bool) *space.Mix {
	g, _ := catalog.Find(catalog.Games(), coin)
	stamp, _ := g.Stamp(uint64(seed), nil)
	mix := space.NewMix()
	mix.Insert(g.Coin(space.Coin{Stamp: stamp}))
	for held := (input.Held{}); mix.Phase() == space.Playing && mix.Now() < anHour && (stop == nil || !stop(mix)); mix.Step(held) {
		for player, level := range levels {
			if level > 0 {
				held[player] = g.Pilot(player, game.Skill(level))(mix, held[player])
			}
		}
	}
	return mix
}

// mainGame returns the sorted scores of seeds 1 to 100, stopping each game at enough.
func mainGame(enough int) (scores []int) {
	score := func(m *space.Mix) int { return m.Status().Players[0].Score }
	for seed := 1; seed <= 100; seed++ {
		scores = append(scores, score(fly("quarter", seed, [2]int{best}, func(m *space.Mix) bool { return m.Now()%64 == 0 && score(m) >= enough })))
	}
	slices.Sort(scores)
	return scores
}

// sprints returns the sorted times, in seconds, of the wins on seeds 1 to 100.
func sprints() (times []float64) {
	for seed := 1; seed <= 100; seed++ {
		if mix := fly("sprint", seed, [2]int{best}, nil); mix.Phase() == space.Won {
			times = append(times, float64(mix.Now())/space.TicksPerSecond)
		}
	}
	slices.Sort(times)
	return times
}

// duels returns how many of 100 matches the first level wins, changing seats
// each time, and the sorted lengths of the rounds in seconds.
func duels(level, against int) (wins int, rounds []float64) {
	for seed := 1; seed <= 100; seed++ {
		seat, levels, began := seed%2, [2]int{against, against}, 0
		levels[seat] = level
		mix := fly("duel", seed, levels, func(m *space.Mix) bool {
			if slices.ContainsFunc(m.Events(), func(e space.Event) bool { return e.Kind == objects.WaveBegan }) {
				if began > 0 {
					rounds = append(rounds, float64(m.Now()-began)/space.TicksPerSecond)
				}
				began = m.Now()
			}
			return false
		})
		if mix.Status().Players[seat].Score == 5 {
			wins++
		}
	}
	slices.Sort(rounds)
	return wins, rounds
}

func TestTheMedianScoreIsAtLeast30000(t *testing.T) {
	t.Parallel()
	if scores := mainGame(30_000); scores[49] < 30_000 {
		t.Errorf("scores: %v", scores)
	}
}

func TestThePilotWinsFourSprintsInFive(t *testing.T) {
	t.Parallel()
	if wins := len(sprints()); wins < 80 {
		t.Errorf("it wins %d of 100", wins)
	}
}

func TestEachDuelLevelBeatsTheOneBelowInRoundsOf15To60Seconds(t *testing.T) {
	t.Parallel()
	for level := 2; level <= best; level++ {
		wins, rounds := duels(level, level-1)
		if median := rounds[len(rounds)/2]; wins < 70 || median < 15 || median > 60 {
			t.Errorf("level %d wins %d of 100; the median round lasts %.1f s", level, wins, median)
		}
	}
}

// BenchmarkSkill gives the figures in docs/performance.md.
func BenchmarkSkill(b *testing.B) {
	b.Run("main game", func(b *testing.B) {
		for b.Loop() {
			scores := mainGame(1 << 30)
			b.ReportMetric(float64(scores[49]+scores[50])/2, "median")
			b.ReportMetric(float64(scores[0]), "least")
			b.ReportMetric(float64(scores[99]), "most")
		}
	})
	b.Run("sprint", func(b *testing.B) {
		for b.Loop() {
			times := sprints()
			b.ReportMetric(float64(len(times)), "wins")
			b.ReportMetric(times[len(times)/2], "median-s")
		}
	})
	for _, pair := range [][2]int{{1, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 3}} {
		b.Run(fmt.Sprintf("duel %d v %d", pair[0], pair[1]), func(b *testing.B) {
			for b.Loop() {
				wins, rounds := duels(pair[0], pair[1])
				from, _ := slices.BinarySearch(rounds, 15)
				to, _ := slices.BinarySearch(rounds, 60)
				b.ReportMetric(float64(wins), "wins")
				b.ReportMetric(rounds[len(rounds)/2], "median-round-s")
				b.ReportMetric(100*float64(to-from)/float64(len(rounds)), "%-15-to-60-s")
			}
		})
	}
}
