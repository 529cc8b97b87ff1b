package app

import (
	"slices"
	"testing"
)

func TestAPageOffersNeitherQuitNorAWindowSize(t *testing.T) {
	for _, inPage := range []bool{false, true} {
		d := launch(t, Config{InPage: inPage})
		check := func(items []item, label string) {
			if slices.ContainsFunc(items, func(it item) bool { return it.label == label }) == inPage {
				t.Errorf("in a page: %v; wrong about %q", inPage, label)
			}
		}
		check(d.top.(*title).items, "Quit")
		settings := newSettings(d.shell, d.prefs, d.config.Games[0])
		settings.Enter()
		check(settings.items, "Window size")

		d = launch(t, Config{InPage: inPage, Coin: "quarter"})
		d.launcher.pause()
		d.send()
		check(d.top.(*pause).items, "Quit")
	}
}
