package app

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/ui/words"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func TestAMedalIsAnnouncedShownOnTheResultAndKept(t *testing.T) {
	g := objects.QuarterGame()
	g.Name, g.Medals = "easy", []game.Medal{g.Medals[len(g.Medals)-1], {Name: "easy/start", Title: "Starter", Judge: func() game.Judge {
		return func(space.Event, *space.Mix) int { return 1 }
	}}}
	d := launch(t, Config{Games: []game.Game{g}, Coin: "easy"})
	if !d.noticed("Medal won: Starter") {
		t.Error("it was not announced")
	}
	d.keeper.End()
	d.wait(1)
	if !d.as.Says("Medal won: Starter") || !d.as.Says(g.Medals[0].How) {
		t.Errorf("the result shows %q", d.written())
	}
	if !d.relaunch().kept().Medals().Has(g.Medals[1]) {
		t.Error("it was not kept")
	}
}

func TestAFirstSprintHasTheParRunForItsGhost(t *testing.T) {
	d := launch(t, Config{Coin: "sprint"})
	if ghost := d.local.Ghost(); ghost == nil || !d.shows("PAR "+words.Clock(ghost.Ended)) || !d.shows("EXPERT") {
		t.Fatalf("the ghost is %v, and the screen has %q", ghost, d.written())
	}
	d.retry()
	if d.Busy() || d.local.Ghost() == nil {
		t.Error("a restart works the par out again")
	}
}
