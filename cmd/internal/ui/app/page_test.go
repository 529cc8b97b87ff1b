package app

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/ui/controls"

	"github.com/quarter/quarter/cmd/internal/host"
)

func TestAPageOffersNoQuit(t *testing.T) {
	for _, inPage := range []bool{false, true} {
		d := launch(t, Config{Host: host.Platform{InPage: inPage}})
		onTitle := d.offers("Quit")
		if d.keys("q p"); onTitle == inPage || d.offers("Quit") == inPage {
			t.Errorf("in a page: %v; the title offers Quit: %v, and the pause: %v", inPage, onTitle, d.offers("Quit"))
		}
	}
}

func TestTheBrowsersBackPausesAndThenGoesToTheTitle(t *testing.T) {
	d := launch(t, Config{Coin: "quarter"})
	for _, want := range []string{"paused", "title"} {
		d.send(controls.Event{Key: controls.BrowserBack}, controls.Event{Kind: controls.Up, Key: controls.BrowserBack})
		d.wantScreen(want)
	}
}
