package duel

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/internal/feat"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const comebackRounds = 2

// medals are won only against the computer, since a friend could stand still.
func medals() []game.Medal {
	against := func(judge func() game.Judge, levels ...string) func() game.Judge {
		return feat.With("level", levels, judge)
	}
	rounds := feat.Count(func(e space.Event) bool { return e.Kind == objects.Scored && e.Player == 0 }, feat.Is())
	return []game.Medal{
		{Name: "duel/duellist", Title: "Duellist", How: "Take five rounds from the captain or the ace.",
			Goal: roundsToWin, Judge: against(rounds, "2", "3")},
		{Name: "duel/one-shot", Title: "One shot", How: "Twice in a match, down the computer with your only shot.",
			Goal: 2, Judge: against(oneShot, "1", "2", "3")},
		{Name: "duel/comeback", Title: "Comeback", How: "Beat the computer from two rounds behind.", Judge: against(comeback, "1", "2", "3")},
		{Name: "duel/whitewash", Title: "Whitewash", How: "Beat the computer by five rounds to none.",
			Goal: roundsToWin, Judge: against(whitewash, "1", "2", "3")},
		{Name: "duel/ace-of-aces", Title: "Ace of aces", How: "Take five rounds from the ace.",
			Goal: roundsToWin, Judge: against(rounds, "3")},
	}
}

func whitewash() game.Judge {
	var rounds [input.Players]int
	return func(e space.Event, _ *space.Mix) int {
		if e.Kind == objects.Scored {
			rounds[e.Player]++
		}
		if rounds[1] > 0 {
			return 0
		}
		return rounds[0]
	}
}

func oneShot() game.Judge {
	rounds, shots, hit := 0, 0, false
	return func(e space.Event, _ *space.Mix) int {
		switch {
		case e.Kind == objects.WaveBegan:
			shots, hit = 0, false
		case e.Player != 0:
		case e.Kind == objects.Fired:
			shots++
		case e.Kind == objects.ShotHit:
			hit = true
		case e.Kind == objects.Scored && shots == 1 && hit:
			rounds++
		}
		return rounds
	}
}

func comeback() game.Judge {
	var rounds [input.Players]int
	trailed := false
	return func(e space.Event, _ *space.Mix) int {
		if e.Kind == objects.Scored {
			rounds[e.Player]++
			trailed = trailed || rounds[1]-rounds[0] >= comebackRounds
		}
		if trailed && rounds[0] == roundsToWin {
			return 1
		}
		return 0
	}
}
