package app

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func TestKeysLeadToScreens(t *testing.T) {
	for keys, want := range map[string]string{
		"":                             "title",
		"enter":                        "playing",
		"q escape":                     "paused",
		"q p p":                        "playing",
		"q enter w":                    "playing",
		"q escape up enter":            "quit",
		"q escape up up enter":         "title",
		"escape enter":                 "title",
		"escape n":                     "title",
		"escape escape":                "title",
		"escape y":                     "quit",
		"r":                            "title",
		"q p r":                        "playing",
		"escape right enter":           "quit",
		"pad:a pad:b pad:start":        "paused",
		"pad:start pad:start pad:b":    "playing",
		"pad:up pad:a":                 "quit",
		"pad:up pad:up pad:a pad:back": "playing",
	} {
		d := launch(t, Config{})
		d.keys(keys)
		got := d.Top().Name()
		if d.Done() {
			got = "quit"
		}
		if got != want {
			t.Errorf("%q leads to %s, want %s", keys, got, want)
		}
	}
}

// routes lead from the title to each screen.
var routes = map[string]func(*driver){
	"title":    func(*driver) {},
	"playing":  (*driver).score,
	"paused":   func(d *driver) { d.keys("q p") },
	"confirm":  func(d *driver) { d.keys("escape") },
	"games":    func(d *driver) { d.choose("Games") },
	"past":     func(d *driver) { d.choose("Scores and saves") },
	"ready":    func(d *driver) { d.keys("w") },
	"share":    func(d *driver) { d.lose(); d.wait(60); d.choose("Watch the replay"); d.keys("p x f x tab") },
	"slots":    func(d *driver) { d.choose("Load game") },
	"scores":   func(d *driver) { d.choose("High scores") },
	"settings": func(d *driver) { d.choose("Settings") },
	"keys":     func(d *driver) { d.choose("Settings", "Keys...") },
	"rebind":   func(d *driver) { d.choose("Settings", "Keys...", "Mute") },
	"teach":    func(d *driver) { d.choose("Settings", "Teach a gamepad...") },
	"lost":     (*driver).lose,
	"initials": func(d *driver) { d.lose(); d.keys("enter") },
	"replay":   func(d *driver) { d.lose(); d.wait(60); d.choose("Watch the replay") },
}

func TestAQuarterWorksOnEveryScreenButWhileTyping(t *testing.T) {
	for screen, reach := range routes {
		d := launch(t, Config{})
		reach(d)
		d.wantScreen(screen)
		before := d.session()
		d.keys("q")
		if restarted := d.session() != before && d.Top().Name() == "playing"; restarted == (screen == "rebind" || screen == "initials") {
			t.Errorf("on the %s screen, restarted is %v", screen, restarted)
		}
	}
}

func TestGoingAwayPausesOnceAndResumingGivesAMoment(t *testing.T) {
	d := launch(t, Config{Coin: "quarter"})
	d.wait(30)
	now := d.session().Mix.Now()
	d.send(controls.Event{Kind: controls.Away}, controls.Event{Kind: controls.Away})
	if d.wantScreen("paused"); !d.Still() {
		t.Error("the pause is not still")
	}
	d.keys("escape space")
	d.wantScreen("playing")
	if d.wait(60); d.session().Mix.Now() != now {
		t.Error("the game moved within a second of resuming")
	}
	if d.wait(30); d.session().Mix.Now() == now || strings.Contains(d.session().Replay().Buttons.String(), "hyperspace") {
		t.Errorf("after the countdown the buttons are %q", d.session().Replay().Buttons)
	}
}

func TestMashingThroughGameOverSkipsAndEntersNothing(t *testing.T) {
	d := launch(t, Config{})
	d.lose()
	for range 40 {
		d.keys("k z period space pad:a pad:b")
		d.wait(8)
	}
	d.wantScreen("lost")
	if scores := d.scores(); len(scores) != 1 || scores[0].Initials != "" || d.Focus() != 0 {
		t.Errorf("scores %+v, selection %d", scores, d.Focus())
	}
}

func TestASettingActsAtOnceAndLasts(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Settings", "Game speed")
	d.keys("left left left left left left f11")
	d.choose("Keys...", "Player 1: fire")
	d.keys("j")
	if !d.as.Says("Player 1: thrust") {
		t.Errorf("the clash is explained as %q", d.written())
	}
	d.keys("y")

	d = d.relaunch()
	d.keys("q")
	d.wait(120)
	d.keys("j")
	d.wait(4)
	r := d.session().Replay()
	if r.Ticks < 62 || r.Ticks > 67 || !r.Marks.Assisted || !strings.Contains(r.Buttons.String(), "fire") || d.prefs.Fullscreen {
		t.Errorf("%d ticks, marks %q, buttons %q, fullscreen %v", r.Ticks, r.Marks, r.Buttons, d.prefs.Fullscreen)
	}
	d.keys("p")
	d.choose("Settings", "Keys...", "Reset to defaults", "Yes")
	if key := d.relaunch().prefs.Keys.Key("player1.fire"); key != "k" {
		t.Errorf("after a reset fire is on %s", key)
	}
}

func TestAWrongSettingIsShownAndTheFileLeftAlone(t *testing.T) {
	dir, text := t.TempDir(), "\xef\xbb\xbfglow = 20\r\nvolume = loud\r\n"
	path := filepath.Join(dir, "settings.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	d := launchIn(t, dir, Config{})
	if !d.noticed("settings.toml: line 2: volume") || len(d.warnings) != 1 || d.prefs.Glow != 20 || d.prefs.Volume != 70 {
		t.Errorf("warnings %q, settings %+v", d.warnings, d.prefs.Settings)
	}
	d.keys("q m f11")
	d.relaunch()
	if after, _ := os.ReadFile(path); string(after) != text {
		t.Errorf("the file is now %q", after)
	}
}

func TestBuildingAFrameOfPlayAllocatesNothing(t *testing.T) {
	d := launch(t, Config{})
	d.lose() // so that there is a score to beat
	d.score()
	d.store.Wait()
	if n := testing.AllocsPerRun(10, func() { d.Draw() }); n != 0 || len(d.canvas.Segments) < 100 {
		t.Errorf("%v allocations for %d segments", n, len(d.canvas.Segments))
	}
}

func TestAfterAnyKeysOnAnyScreenEscapeLeadsOut(t *testing.T) {
	keys := strings.Fields("w r p h slash m d f j k space up down down down left right enter enter enter escape y a pad:a pad:b pad:start pad:down")
	for screen, reach := range routes {
		for seed := range uint64(4) {
			d, random := launch(t, Config{}), rand.New(rand.NewPCG(seed, 0))
			reach(d)
			for i := 0; i < 10<<seed && !d.Done(); i++ {
				d.keys(keys[random.IntN(len(keys))])
				d.wait(random.IntN(6))
			}
			for presses := 0; !d.Done() && d.Top().Name() != "title" && d.Top().Name() != "playing"; presses++ {
				if d.keys("escape"); presses > 8 {
					t.Fatalf("from %s, seed %d: no way out of %s", screen, seed, d.Top().Name())
				}
			}
			if len(d.warnings) > 0 || !d.Done() && d.Controls.Down(false) != (input.Held{}) {
				t.Errorf("from %s, seed %d: warnings %q, keys down %v", screen, seed, d.warnings, d.Controls.Down(false))
			}
		}
	}
}

func TestTheKeyBeingReboundDoesNotAnswerTheQuestionAboutIt(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Settings", "Keys...", "Player 1: right")
	d.keys("y")
	d.choose("Player 1: thrust")
	d.keys("y")
	d.wantScreen("confirm")
}

func TestANoticeHidesNothingInFlight(t *testing.T) {
	d := launch(t, Config{Coin: "flight"})
	d.wait(600)
	for _, o := range d.session().Mix.Objects() {
		space.BodyOf(o).Pos = space.At(512, 22)
	}
	before := slices.Clone(d.Draw().Segments)
	if d.Say("Something has gone wrong"); len(before) == 0 || !slices.Equal(d.Draw().Segments[:len(before)], before) {
		t.Error("the notice cut into the picture")
	}
}

func TestAButtonPressedAlongWithThePauseIsForgotten(t *testing.T) {
	d := launch(t, Config{Coin: "quarter"})
	d.wait(30)
	d.keys("space escape escape")
	d.wait(120)
	if buttons := d.session().Replay().Buttons; buttons.Ticks() < 60 || strings.Contains(buttons.String(), "hyperspace") {
		t.Errorf("the buttons are %q", buttons)
	}
}

func TestTheScreensUseAGamesOwnWordsForItsButtons(t *testing.T) {
	g := objects.QuarterGame()
	g.Name, g.Labels = "shielded", map[input.Buttons]string{input.Hyperspace: "shield"}
	d := launch(t, Config{Coin: g.Name, Games: []game.Game{g}})
	d.keys("p")
	d.choose("Settings", "Keys...")
	if !d.offers("Player 2: shield") || !strings.HasSuffix(controls.FlightKeys(g), "shield") {
		t.Errorf("the title's keys are %v", controls.FlightKeys(g))
	}
}
