// Package catalog lists the games that come with Quarter. Only programs import
// it; no object does.
package catalog

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/duel"
	"github.com/quarter/quarter/objects/school"
	"github.com/quarter/quarter/objects/sprint"
	"github.com/quarter/quarter/objects/voyage"
)

// Games returns the games that come with Quarter, the main one first. The list grows only at its end.
func Games() []Game {
	return []Game{
		objects.QuarterGame(), school.Game(), duel.Game(), sprint.Game(), objects.CoopGame(), objects.FlightGame(),
		voyage.Game(), voyage.DailyGame(),
	}
}

// Attract returns the game that plays behind the title.
func Attract() Game {
	return objects.Complete(Game{Name: "attract", Rules: objects.QuarterGame().Rules, Ranking: Unranked, Coin: objects.QuarterGame().Attract})
}
