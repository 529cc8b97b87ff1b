package app

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/space/game"
)

// settingsScreen changes each setting in place, and at once.
type settingsScreen struct {
	dialog
	prefs *preferences
	game  game.Game
}

func newSettings(sh shell, prefs *preferences, g game.Game) *settingsScreen {
	s := &settingsScreen{newDialog(sh, "settings", "SETTINGS"), prefs, g}
	s.hints, s.least = "{menu.left} {menu.right} change     {back} back", 460
	return s
}

// update refills the rows, since F11 can change one of them too.
func (s *settingsScreen) update(time.Duration) { s.Enter() }

func (s *settingsScreen) Enter() {
	var items []item
	for _, f := range settings.Fields {
		if s.inPage && f.Name == "window_width" {
			continue
		}
		adjust := func(by int) { s.prefs.change(func(chosen *settings.Settings) { f.Adjust(chosen, by) }) }
		items = append(items, item{label: f.Label, value: f.Show(&s.prefs.Settings), about: f.About, adjust: adjust, do: func() { adjust(1) }})
	}
	items = append(items, item{label: "Teach a gamepad...", about: "For one that does nothing, or has its buttons mixed up.", do: func() {
		s.open(newTeach(s.shell, s.prefs))
	}})
	s.set(append(items, item{label: "Keys...", about: "Presets, and every key for both players.", do: func() { s.open(newKeys(s.shell, s.prefs, s.game)) }})...)
}
