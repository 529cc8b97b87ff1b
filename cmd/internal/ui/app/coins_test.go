package app

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/quarter/quarter/space"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// flyOn has the computer hold the first player's keys until the game ends.
func (d *driver) flyOn() {
	d.t.Helper()
	var held input.Buttons
	d.until(func() bool {
		next := d.session().Game.Pilot(0, game.Best)(d.session().Mix, held)
		for key, button := range map[input.Key]input.Buttons{"d": input.Left, "f": input.Right, "j": input.Thrust, "k": input.Fire} {
			if next.Has(button) && !held.Has(button) {
				d.pending = append(d.pending, controls.Event{Kind: controls.Down, Key: key})
			} else if !next.Has(button) {
				d.pending = append(d.pending, controls.Event{Kind: controls.Up, Key: key})
			}
		}
		held = next
		return d.Top().Name() != "playing"
	})
	d.keys("d f j k")
	d.wait(60)
}

func TestTheSchoolIsSuggestedOnceAndRemembersProgress(t *testing.T) {
	suggested := func(d *driver) bool { return strings.Contains(d.rows()[1].Value, "start here") }
	d := launch(t, Config{})
	if !suggested(d) {
		t.Error("a newcomer is not pointed to the school")
	}
	d.choose("Flight School")
	for _, key := range []input.Key{"d", "f"} {
		d.send(controls.Event{Key: key})
		d.wait(150)
		d.send(controls.Event{Kind: controls.Up, Key: key})
	}
	d.keys("p")
	d.choose("Messages")
	if page := strings.Join(d.written(), "|"); !strings.Contains(page, "P.|---|The ship in the middle") {
		t.Errorf("the page of messages is %q", page)
	}
	d.keys("escape")
	if d.choose("Skip this lesson"); d.session().Mix.Status().Wave != 3 {
		t.Errorf("skipping the second lesson leads to lesson %d", d.session().Mix.Status().Wave)
	}

	d = d.relaunch()
	d.choose("Flight School")
	if rows := d.rows(); d.Focus() != 1 || rows[0].Value != "done" || rows[1].Value != "" {
		t.Errorf("the lessons are %+v, with %d selected", rows[:2], d.Focus())
	}
	d.choose("A small wave")
	d.flyOn()
	d.wantScreen("won")
	if d.choose("Play the real game"); d.session().Game.Name != "quarter" || !d.kept().Profile().HasPassed("school", "wave") {
		t.Errorf("the game is %s, and passed are %v", d.session().Game.Name, d.kept().Profile().Passed)
	}
}

func TestADuelHasAReadyScreenForTwoAndARematch(t *testing.T) {
	d := launch(t, Config{})
	d.keys("w k period up pad:a")
	d.wantScreen("ready")
	d.keys("escape")
	d.choose("The computer: ace", "One star")
	d.wantScreen("playing")
	d.wait(60)
	d = d.relaunch() // the opponent is remembered by the save, too
	d.choose("Continue", "Resume")
	d.until(func() bool { return d.Top().Name() == "lost" })
	if d.keys("w"); d.Top().Name() != "playing" || d.session().Skills()[1] != 3 || d.session().Marks.Any() {
		t.Errorf("the rematch is %+v on the %s screen", d.session().Stamp, d.Top().Name())
	}
}

func TestAComputerPartnerFliesAndMarksTheGame(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Co-op", "The computer")
	d.wait(600)
	if p := d.session().Mix.Status().Players; p[1].Score == 0 || p[0].Shots > 0 || !d.session().Marks.Computer {
		t.Errorf("tallies %+v, marks %q", p, d.session().Marks)
	}
}

func TestTheBestSprintFliesAsAGhost(t *testing.T) {
	d := launch(t, Config{Coin: "sprint"})
	if !d.local.Ghost().Replay.Marks.Computer {
		t.Error("the first run's ghost is not the computer's")
	}
	d.flyOn()
	d.wantScreen("won")
	best := d.scores()[0]
	d.choose("Play again")
	ghost := d.local.Ghost()
	d.wait(200)
	if ghost.Replay.ID != best.ID || ghost.Mix.Now() != d.session().Mix.Now() {
		t.Errorf("the ghost is at tick %d, the game at %d", ghost.Mix.Now(), d.session().Mix.Now())
	}
	d.flyOn()
	lead := fmt.Sprintf("%.2f s", math.Abs(float64(best.Ticks-d.keeper.Result().Ticks))/space.TicksPerSecond)
	if lead == "0.00 s" {
		lead = "level with the ghost"
	}
	if !d.as.Says("Under par, and ") || !d.as.Says("the expert's; "+lead) || len(d.kept().Table("sprint 1")) != 2 {
		t.Errorf("the result is %q, and the tables %v", d.written(), d.kept().TableNames())
	}
	friend := launch(t, Config{Coin: "sprint", Ghost: ghost})
	if friend.session().Stamp.Seed != 1 || friend.local.Ghost().Mix.Now() != 1 {
		t.Errorf("a friend's ghost gives %+v", friend.session().Stamp)
	}
}

func TestAPlayerWhoIsOutCanEndTheGameAndKeepTheScore(t *testing.T) {
	for name, end := range map[string]func(*driver){
		"with Enter":     func(d *driver) { d.keys("enter") },
		"from the pause": func(d *driver) { d.keys("pad:start"); d.choose("End the game"); d.wait(1) },
	} {
		d := launch(t, Config{Coin: "coop", Options: map[string]string{"partner": "computer"}})
		d.keys("enter")
		d.wantScreen("playing")
		d.until(func() bool { d.keys("space"); return d.session().Out() })
		end(d)
		d.wantScreen("lost")
		score := d.keeper.Result().Score
		d = d.relaunch()
		if scores := d.scores(); len(scores) != 1 || scores[0].Score != score || d.storedTape(scores[0]) == nil || d.offers("Continue") {
			t.Errorf("%s: the scores are %+v", name, scores)
		}
	}
}
