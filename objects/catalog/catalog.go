// Package catalog lists the coins, and says what a program needs to know about
// each in order to offer it. Only programs import it; no object does.
package catalog

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/duel"
	"github.com/quarter/quarter/objects/school"
	"github.com/quarter/quarter/objects/sprint"
	"github.com/quarter/quarter/space"
)

// Games returns the games that come with Quarter, the main one first.
func Games() []Game {
	return []Game{
		{
			Name: "quarter", Title: "Play", About: "Four ships, and wave after wave of rocks.",
			Coin: func(c space.Coin) space.Object { return &objects.Quarter{Coin: c} },
		},
		{
			Name: "school", Title: "Flight School", About: "Learn every control in five minutes, by using it.",
			Coin:    func(c space.Coin) space.Object { return &school.School{Coin: c} },
			Options: []Option{{Name: "lesson", Question: "Which lesson?", Choices: lessons(), Stages: true}},
			Ranking: Unranked,
		},
		{
			Name: "duel", Title: "Duel", About: "Two ships round a star. First to five rounds.",
			Coin: func(c space.Coin) space.Object { return &duel.Duel{Coin: c} },
			Options: []Option{{Name: "level", Question: "Against whom?", Choices: []Choice{
				{Value: "0", Label: "A friend"},
				{Value: "1", Label: "The computer: cadet", Pilot: 1},
				{Value: "2", Label: "The computer: captain", Pilot: 2},
				{Value: "3", Label: "The computer: ace", Pilot: 3},
			}}},
			Seats: Rivals, Ranking: ByTime,
		},
		{
			Name: "sprint", Title: "Daily sprint", About: "Three waves against the clock, and against your ghost.",
			Coin:    func(c space.Coin) space.Object { return &sprint.Sprint{Coin: c} },
			Ranking: ByTime, Daily: true,
		},
		{
			Name: "coop", Title: "Co-op", About: "The main game, with two ships at once.",
			Coin: func(c space.Coin) space.Object { return &objects.Coop{Coin: c} },
			Options: []Option{{Name: "partner", Question: "With whom?", Choices: []Choice{
				{Value: "human", Label: "A friend"},
				{Value: "computer", Label: "The computer", Pilot: 2},
			}}},
			Seats: Partners,
		},
		{
			Name: "flight", Title: "Free flight", About: "One ship and an empty sky, for practice.",
			Coin:    func(c space.Coin) space.Object { return &objects.Flight{Coin: c} },
			Ranking: Unranked,
		},
	}
}

// Attract returns the game that plays behind the title.
func Attract() Game {
	return Game{Name: "attract", Ranking: Unranked, Coin: func(c space.Coin) space.Object { return &objects.Attract{Coin: c} }}
}

func lessons() (choices []Choice) {
	for name, title := range school.Lessons {
		choices = append(choices, Choice{Value: name, Label: title})
	}
	return choices
}
