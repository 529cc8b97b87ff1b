package catalog

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// flyer makes the pilot for a seat.
type flyer func(g game.Game, player int) game.Pilot

func skilled(skill game.Skill) flyer {
	return func(g game.Game, player int) game.Pilot { return g.Pilot(player, skill) }
}

// masher presses buttons at random, and looks at nothing.
func masher(_ game.Game, player int) game.Pilot {
	luck := space.Rand(player + 1)
	return func(mix *space.Mix, last input.Buttons) input.Buttons {
		if mix.Now()%6 != 0 {
			return last
		}
		held := input.Buttons(luck.IntN(256)) & (input.Left | input.Right | input.Thrust | input.Fire)
		if luck.Chance(1, 60) {
			held |= input.Hyperspace
		}
		return held
	}
}

// flown plays a game for at most so many ticks, and returns the progress towards each of its medals.
func flown(g game.Game, options map[string]string, seed uint64, fly flyer, ticks int) []int {
	stamp, _ := g.Stamp(seed, options)
	pilots := []game.Pilot{fly(g, 0)}
	if g.Seats == game.Rivals {
		level, _ := g.Options[0].Chosen(stamp)
		pilots = append(pilots, g.Pilot(1, game.Skill(level.Pilot)))
	} else if g.Name == "coop" {
		pilots = append(pilots, fly(g, 1))
	}
	var judges []game.Judge
	for _, m := range g.Medals {
		judges = append(judges, m.Judge())
	}
	mix, progress := space.NewMix(), make([]int, len(judges))
	mix.Insert(g.Coin(space.Coin{Stamp: stamp}))
	var held input.Held
	for mix.Now() < ticks && mix.Phase() == space.Playing {
		mix.Step(held)
		for _, e := range mix.Events() {
			for i, judge := range judges {
				progress[i] = max(progress[i], judge(e, mix))
			}
		}
		for player, pilot := range pilots {
			held[player] = pilot(mix, held[player])
		}
	}
	return progress
}

// BenchmarkMedals prints, for each kind of player, the games that win each
// medal, and the middle and the best progress.
func BenchmarkMedals(b *testing.B) {
	const seeds, ticks = 10, 60_000
	flyers := []flyer{masher, skilled(game.Novice), skilled(game.Regular), skilled(game.Expert), skilled(game.Best)}
	for _, c := range []struct{ coin, level string }{
		{"quarter", ""}, {"sprint", ""}, {"coop", ""}, {"duel", "1"}, {"duel", "3"}, {"voyage", "captain"}, {"voyage", "ace"},
	} {
		b.Run(c.coin+c.level, func(*testing.B) {
			g, _ := game.Find(Games(), c.coin)
			options := map[string]string{}
			if c.level != "" {
				options["level"] = c.level
			}
			rows := make([]string, len(g.Medals))
			for _, fly := range flyers {
				results := make([][]int, len(g.Medals))
				for seed := range uint64(seeds) {
					for i, progress := range flown(g, options, seed+1, fly, ticks) {
						results[i] = append(results[i], progress)
					}
				}
				for i, r := range results {
					slices.Sort(r)
					missed, _ := slices.BinarySearch(r, max(g.Medals[i].Goal, 1))
					rows[i] += fmt.Sprintf(" %-19s", fmt.Sprintf("%d (%d, %d)", seeds-missed, r[seeds/2], r[seeds-1]))
				}
			}
			fmt.Printf("\n%-22s %-19s %-19s %-19s %-19s best\n", c.coin+" "+c.level, "random", "novice", "regular", "expert")
			for i, row := range rows {
				fmt.Printf("%-22s%s\n", g.Medals[i].Name, row)
			}
		})
	}
}
