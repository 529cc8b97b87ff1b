package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

const oddGUID = "03000000aa110000bb22000001010000"

// padButton taps a button of a pad that no system knows.
func (d *driver) padButton(n int) {
	for _, down := range []bool{false, true, false} {
		pad := controls.Device{GUID: oddGUID, Name: "Odd Pad", Buttons: make([]bool, 12)}
		pad.Buttons[n] = down
		d.send(d.ReadPads([]controls.Device{pad}, nil)...)
	}
}

func TestAnUnknownPadIsTaughtAndRememberedBesideThePlayersOwnLines(t *testing.T) {
	const own = "# mine\r\n03000000cc330000dd44000001010000,Other,a:b0,\r\nnonsense"
	dir := t.TempDir()
	file := filepath.Join(dir, files.PadMappings)
	if err := os.WriteFile(file, []byte(own), 0o666); err != nil {
		t.Fatal(err)
	}
	d := launchIn(t, dir, Config{})
	if d.padButton(8); !d.noticed("Teach a gamepad") || !d.noticed("gamecontrollerdb.txt: line 3") {
		t.Errorf("the notices are %v", d.Said())
	}
	for range 2 { // the second time its buttons have meanings, which must not disturb the lesson
		d.choose("Settings", "Teach a gamepad...")
		for n := range controls.LessonSteps {
			d.wantScreen("teach")
			d.padButton(n)
		}
		d.wantScreen("settings")
		d.padButton(5) // B
		d.wantScreen("title")
	}
	d = d.relaunch()
	d.padButton(8) // Back
	d.wantScreen("playing")
	if text, _ := os.ReadFile(file); !strings.HasPrefix(string(text), own+"\r\n"+oddGUID) || strings.Count(string(text), oddGUID) != 1 {
		t.Errorf("the file holds %q", text)
	}
}

func TestMappingsFromTheEnvironmentWorkAndTheirMistakesAreNamed(t *testing.T) {
	d := launch(t, Config{})
	d.LearnPads("PADS", oddGUID+",Odd Pad,back:b2\nnonsense")
	d.padButton(2)
	if d.wantScreen("playing"); !d.noticed("PADS: line 2") || d.noticed("Teach") {
		t.Errorf("the notices are %v", d.Said())
	}
}

func TestTheQuitChordWorksOnEveryScreen(t *testing.T) {
	for screen, reach := range routes {
		d := launch(t, Config{})
		reach(d)
		d.send(controls.Event{Key: "q", Held: controls.Control}, controls.Event{Key: "q", Held: controls.Super}) // a Mac's
		if !d.Done() {
			t.Errorf("it did nothing on the %s screen", screen)
		}
	}
}
