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
			t.Errorf("%+v was restarted as %+v, with notices %v", before.Stamp, now.Stamp, d.Said())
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
	if d.wantScreen("title"); d.as.Row("Continue") != 0 {
		t.Errorf("Continue is row %d", d.as.Row("Continue"))
	}
	d.keys("q")
	d.wait(10)
	d.keys("p")
	d.choose("Quit to title")
	d.wantScreen("confirm")
}

func TestTheViewerSavesAMarkedStretchAndTheReplayUnderPlainNames(t *testing.T) {
	d := launch(t, Config{})
	routes["replay"](d)
	played := d.keeper.Result()
	d.keys("p x f f f f f f f f x")
	for _, what := range []string{"Save a GIF", "Save the replay", "Save the replay"} {
		d.keys("tab")
		d.choose(what)
	}
	stem := filepath.Join(d.dir, "shared", fmt.Sprintf("quarter-%d-points-%s", played.Score, played.Date.Local().Format(time.DateOnly)))
	if !d.noticed(stem + ".qreplay") {
		t.Errorf("the notices are %v", d.Said())
	}
	file, _ := os.ReadFile(stem + "-at-0m00s.gif")
	if film, err := gif.DecodeAll(bytes.NewReader(file)); err != nil || len(film.Image) != 5 {
		t.Errorf("eight ticks are not five frames: %v", err)
	}
	file, _ = os.ReadFile(stem + ".qreplay")
	all, _ := os.ReadDir(filepath.Dir(stem))
	if r, err := replay.Decode(bytes.NewReader(file)); err != nil || r.Hash != played.Hash || len(all) != 2 {
		t.Errorf("%v, among %v", err, all)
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
	d.until(func() bool { return d.Top().Name() == "lost" })
	if lines := d.written(); !slices.Contains(lines, "accuracy") || slices.Contains(lines, "time") || slices.Contains(lines, "-") {
		t.Errorf("the figures are among %q", lines)
	}
	d.score()
	d.session().Marks.TakenOver = true
	d.until(func() bool { return d.Top().Name() == "lost" })
	if value := d.rows()[0].Value; value != "high score, no. 1 * taken over" {
		t.Errorf("it is announced as %q", value)
	}
}

func TestADemonstrationIsNotKept(t *testing.T) {
	d := launch(t, Config{})
	d.choose("Games")
	for range catalog.Games() {
		d.wait(10)
		d.keys("down")
	}
	if d = d.relaunch(); d.offers("Continue") {
		t.Error("a demonstration was saved")
	}
}
