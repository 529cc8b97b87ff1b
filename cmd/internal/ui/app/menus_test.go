package app

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/objects/catalog"
)

func TestANewcomerPicksAPresetOnTheTitleAndSpaceThenFires(t *testing.T) {
	for _, keys := range []string{"right", "left"} {
		d := launch(t, Config{})
		d.keys(keys)
		d = d.relaunch()
		d.keys("enter")
		d.keys("space")
		d.wait(2)
		if buttons := d.session().Replay().Buttons.String(); !strings.Contains(buttons, "fire") || strings.Contains(buttons, "hyperspace") {
			t.Errorf("after %s, Space gives %q", keys, buttons)
		}
	}
}

func TestRStartsTheSameGameAgainAndCanBeUndone(t *testing.T) {
	for coin, sameSeed := range map[string]bool{"sprint": true, "coop": false} {
		d := launch(t, Config{Coin: coin})
		for d.session().Score() == 0 {
			d.keys("k d")
			d.wait(5)
		}
		*d.config.Seed++ // as if the day had changed
		before, hash := d.session(), d.session().Mix.Hash()
		d.keys("r")
		if now := d.session(); now == before || now.Game.Name != coin || (now.Stamp.Seed == before.Stamp.Seed) != sameSeed || !d.noticed("Undo restart") {
			t.Errorf("%+v was restarted as %+v, with notices %v", before.Stamp, now.Stamp, *d.notices)
		}
		d.keys("p")
		if d.choose("Undo restart"); d.session().Mix.Hash() != hash {
			t.Errorf("%s did not come back", coin)
		}
	}
}

func TestLeavingAsksOnlyWhenPlayWouldBeLost(t *testing.T) {
	d := launch(t, Config{})
	d.score()
	d.keys("p")
	d.choose("Quit to title")
	if d.wantScreen("title"); d.row("Continue") != 0 {
		t.Errorf("Continue is row %d", d.row("Continue"))
	}
	d.keys("q")
	d.wait(10)
	d.keys("p")
	d.choose("Quit to title")
	d.wantScreen("confirm")
}

func TestEveryGameIsShownBeingPlayedAndNothingIsKept(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Games")
	for d.menu().at > 0 {
		d.keys("up")
	}
	for _, want := range catalog.Games() {
		g, mix := d.top.(*gamesPage).field.source.View()
		before := mix.Now()
		if d.wait(10); g.Name != want.Name || mix.Now() <= before {
			t.Errorf("for %s, %s is at tick %d", want.Name, g.Name, mix.Now())
		}
		d.keys("down")
	}
	if d = d.relaunch(); d.offers("Continue") {
		t.Error("a demonstration was saved")
	}
}

func TestTheViewerSavesAMarkedStretchAndTheReplayUnderPlainNames(t *testing.T) {
	d := launch(t, Config{})
	routes["replay"](d)
	tape := d.top.(*viewer).tape
	d.keys("p x f f f f f f f f x")
	for _, what := range []string{"Save a GIF", "Save the replay", "Save the replay"} {
		d.keys("tab")
		d.choose(what)
	}
	stem := filepath.Join(d.dir, "shared", fmt.Sprintf("quarter-%d-points-%s", tape.Replay.Score, tape.Replay.Date.Local().Format(time.DateOnly)))
	if !d.noticed(stem + ".qreplay") {
		t.Errorf("the notices are %v", *d.notices)
	}
	file, _ := os.ReadFile(stem + "-at-0m00s.gif")
	if film, err := gif.DecodeAll(bytes.NewReader(file)); err != nil || len(film.Image) != 5 {
		t.Errorf("eight ticks are not five frames: %v", err)
	}
	file, _ = os.ReadFile(stem + ".qreplay")
	all, _ := os.ReadDir(filepath.Dir(stem))
	if r, err := replay.Decode(bytes.NewReader(file)); err != nil || r.Hash != tape.Replay.Hash || len(all) != 2 {
		t.Errorf("%v, among %v", err, all)
	}
}

func TestWhichStretchBecomesAGIF(t *testing.T) {
	for _, c := range []struct {
		marks       []int
		now, length int
		want        stretch
	}{
		{nil, 1000, 2000, stretch{1000 - usualGIF, 1000}},
		{nil, 5, 300, stretch{1, 300}},
		{[]int{900}, 400, 2000, stretch{400, 900}},
		{[]int{900, 100}, 400, 2000, stretch{100, 900}},
		{[]int{1, 9000}, 400, 9000, stretch{1, 1 + longestGIF}},
		{[]int{1, 2, 3}, 5, 300, stretch{1, 300}},
	} {
		var s stretch
		for _, tick := range c.marks {
			s.mark(tick)
		}
		if got := s.clip(c.now, c.length); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestADraggedSizeLastsUntilTheSettingChanges(t *testing.T) {
	d := launch(t, Config{})
	d.send(controls.Event{Kind: controls.Resized, X: 900, Y: 500}, controls.Event{Kind: controls.Resized, X: 910, Y: 520})
	if d = d.relaunch(); d.WindowSize() != image.Pt(910, 520) {
		t.Errorf("the size is %v", d.WindowSize())
	}
	d.choose("Settings", "Window size")
	if d = d.relaunch(); d.WindowSize() != (image.Point{}) {
		t.Errorf("the size is still %v", d.WindowSize())
	}
}

func TestDaysAndTablesAreNamedForPeople(t *testing.T) {
	now := time.Date(2027, 1, 3, 0, 30, 0, 0, time.UTC)
	for hours, want := range map[time.Duration]string{0: "today", 1: "yesterday", 25: "1 Jan", 49: "31 Dec 2026"} {
		if got := dayFrom(now.Add(-hours*time.Hour), now); got != want {
			t.Errorf("%d hours ago is %q", hours, got)
		}
	}
	for name, want := range map[string]string{
		"duel level=3": "Duel, the computer: ace", "sprint 20011225": "Daily sprint, 25 Dec 2001",
		"sprint 7": "Daily sprint, seed 7", "gone size=2": "gone, size 2",
	} {
		if got := (words{catalog.Games()}).table(name); got != want {
			t.Errorf("%q is %q", name, got)
		}
	}
}

func TestTheLastLessonCanBeSkipped(t *testing.T) {
	d := launch(t, Config{Coin: "school", Options: map[string]string{"lesson": "wave"}})
	d.wait(5)
	d.keys("p")
	if d.choose("Skip this lesson"); d.session().Game.Name != "quarter" {
		t.Errorf("it leads to %s", d.session().Game.Name)
	}
}

func TestAResultHasNoSecondTimeNoDashAndItsStar(t *testing.T) {
	d := launch(t, Config{Coin: "sprint"})
	d.until(func() bool { return d.top.Name() == "lost" })
	r := d.top.(*result)
	if slices.ContainsFunc(r.stats, func(stat [2]string) bool { return stat[0] == "time" || stat[1] == "-" }) {
		t.Errorf("the figures are %v", r.stats)
	}
	d.score()
	d.session().Marks.TakenOver = true
	d.until(func() bool { return d.top.Name() == "lost" })
	if value := d.menu().items[0].value; value != "high score, no. 1 * taken over" {
		t.Errorf("it is announced as %q", value)
	}
}

func TestTheKeysScreenNamesAKeyAsPromptsDo(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Settings", "Keys...")
	if value := d.menu().items[d.row("What is that?")].value; value != "?" {
		t.Errorf("it says %q", value)
	}
}

func TestTheViewerNamesWhatItsPauseKeyWillDo(t *testing.T) {
	d := launch(t, Config{})
	routes["replay"](d)
	for _, want := range []string{"{pause} pause", "{pause} play", "{pause} pause"} {
		if got := d.top.(*viewer).transportHints(); !strings.HasPrefix(got, want) {
			t.Errorf("the hints are %q, want %q first", got, want)
		}
		d.keys("p")
	}
}

func TestTheGamesOpenOnTheOneThatTheTitleNames(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Games")
	if m := d.menu(); m.items[m.at].label != "Voyage" {
		t.Errorf("they open on %s", m.items[m.at].label)
	}
}
