package app

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// tapAt is a finger: a down and an up, with no move before them.
func (d *driver) tapAt(x, y float64) {
	d.send(controls.Event{Kind: controls.PointerDown, X: x, Y: y})
	d.send(controls.Event{Kind: controls.PointerUp, X: x, Y: y})
}

// find returns the middle of the topmost spot with a name and an index.
func (d *driver) find(name string, index int) (x, y float64, found bool) {
	for _, s := range slices.Backward(d.Draw().Spots) {
		if s.Name == name && s.Index == index && s.Rect != vector.Whole() {
			return (s.Left + s.Right) / 2, (s.Bottom + s.Top) / 2, true
		}
	}
	return 0, 0, false
}

func (d *driver) tap(name string, index int) {
	d.t.Helper()
	x, y, found := d.find(name, index)
	if !found {
		d.t.Fatalf("the %s screen has no spot %s %d", d.top.Name(), name, index)
	}
	d.tapAt(x, y)
}

func (d *driver) row(label string) int {
	return slices.IndexFunc(d.menu().items, func(it item) bool { return it.label == label })
}

func (d *driver) tapRows(labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		d.tap(rowSpot, d.row(label))
	}
}

func TestEveryScreenCanBeLeftByTappingAlone(t *testing.T) {
	for screen, reach := range routes {
		d := launch(t, Config{})
		reach(d)
		for taps := 0; d.top.Name() != "title"; taps++ {
			x, y, _ := d.find("{back}", 0)
			switch name := d.top.Name(); {
			case taps > 6:
				t.Fatalf("from %s there is no way out of %s", screen, name)
			case name == "paused":
				d.tapRows("Quit to title")
			case name == "lost":
				d.tapRows("Title")
			default:
				d.tapAt(x, y)
			}
		}
	}
}

func TestAClickCountsOnlyWhereItBeganAndAMoveSelects(t *testing.T) {
	d := launch(t, Config{})
	x, play, _ := d.find(rowSpot, d.row("Play"))
	_, quit, _ := d.find(rowSpot, d.row("Quit"))
	d.send(controls.Event{Kind: controls.PointerDown, X: x, Y: play}, controls.Event{Kind: controls.PointerUp, X: x, Y: quit})
	d.wantScreen("title")
	d.send(controls.Event{Kind: controls.PointerMove, X: x, Y: play})
	d.send(controls.Event{Kind: controls.Wheel, Notches: 1}) // at the top, it does not go round
	d.keys("enter")
	d.wantScreen("playing")
}

func TestSettingsAndLongListsWorkByTapping(t *testing.T) {
	d := launch(t, Config{})
	d.tapRows("Settings")
	volume := d.row("Volume")
	for _, spot := range []string{lessSpot, lessSpot, moreSpot} {
		d.tap(spot, volume)
	}
	if d.prefs.Volume != 60 {
		t.Errorf("the volume is %d", d.prefs.Volume)
	}
	d.choose("Keys...")
	d.tap(scrollSpot, 1)
	d.tap(scrollSpot, 1)
	d.tapRows("Reset to defaults")
	d.wantScreen("confirm")
}

func TestATapLooksAtAGameAndASecondStartsIt(t *testing.T) {
	d := launch(t, Config{})
	d.tapRows("Games", "Free flight")
	if g, _ := d.top.(*gamesPage).field.source.View(); g.Name != "flight" {
		t.Errorf("%s is shown", g.Name)
	}
	d.tapRows("Free flight")
	d.wantScreen("playing")
}

func TestAnUnsignedScoreIsSignedFromItsTableByTapping(t *testing.T) {
	d := launch(t, Config{})
	d.lose()
	d = d.relaunch()
	d.tapRows("Scores and saves", "High scores")
	d.tap(signSpot, 0)
	for _, letter := range []int{16, 0, 1} {
		d.tap(letterSpot, letter)
	}
	d.tap(eraseSpot, 37)
	d.tap(letterSpot, 25)
	d.tap("{confirm}", 0)
	if _, _, offered := d.find(signSpot, 0); offered || d.relaunch().scores()[0].Initials != "QAZ" {
		t.Errorf("the scores are %+v; signing is still offered: %v", d.scores(), offered)
	}
}

func TestTheTimelineIsDraggedEvenWhenThePointerStrays(t *testing.T) {
	d := launch(t, Config{})
	routes["replay"](d)
	tape := d.top.(*viewer).tape
	_ = tape.Scan(tape.Replay.Ticks)
	d.send(controls.Event{Kind: controls.PointerDown, X: 100, Y: timelineY})
	d.send(controls.Event{Kind: controls.PointerMove, X: middle, Y: 400})
	if d.wait(10); tape.Tick != (tape.Replay.Ticks+1)/2 {
		t.Errorf("it is at tick %d of %d", tape.Tick, tape.Replay.Ticks)
	}
}

func TestMenusAreLargerForAFingerAndStillWithinTheField(t *testing.T) {
	finger := controls.Event{Kind: controls.PointerMove, X: -1, Y: -1, Finger: true}
	for screen, reach := range routes {
		d := launch(t, Config{})
		reach(d)
		d.send(finger)
		for _, s := range d.Draw().Spots {
			if x, y := (s.Left+s.Right)/2, (s.Bottom+s.Top)/2; !vector.Whole().Holds(x, y) {
				t.Errorf("on %s, %s %d is out of reach at %.0f, %.0f", screen, s.Name, s.Index, x, y)
			}
			if small := screen == "title" || screen == "paused"; small && s.Name == rowSpot && s.Top-s.Bottom < 1.4*rowPitch {
				t.Errorf("on %s, a row is %.0f high", screen, s.Top-s.Bottom)
			}
		}
	}
}
