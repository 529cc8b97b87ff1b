// Package options is the screens for the settings, the keys and gamepads.
package options

import (
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/prefs"
	"github.com/quarter/quarter/space/game"
)

// Options makes the screens that change the settings.
type Options struct {
	*kit.Shell
	Prefs *prefs.Prefs
	Game  game.Game // whose words name the buttons
}

// Settings returns the screen that changes each setting in place, and at once.
func (o Options) Settings() kit.Screen {
	return o.Menu("settings", func() kit.Page {
		page := kit.Page{Heading: "SETTINGS"}
		for _, f := range settings.Fields {
			if f.Name == "window_width" && o.Platform.InPage || f.Name == "fullscreen" && o.Platform.NoFullscreen {
				continue
			}
			page.Rows = append(page.Rows, o.rowFor(f))
		}
		page.Rows = append(page.Rows,
			kit.Row{Label: "Teach a gamepad...", About: "For one that does nothing, or has its buttons mixed up.", Do: o.Opens(o.newTeach)},
			kit.Row{Label: "Keys...", About: "Presets, and every key for both players.", Do: o.Opens(o.newKeys)})
		return page
	})
}

func (o Options) rowFor(f settings.Field) kit.Row {
	if f.Name == "reduced_motion" && o.Platform.Calm() {
		return kit.Row{Label: f.Label, Value: "on", About: "Your system asks for it."}
	}
	choice := &kit.Choice{Scale: f.IsScale(), Choose: func(index int) {
		o.Prefs.Change(func(s *settings.Settings) { f.Choose(s, index) })
	}}
	choice.Values, choice.Chosen = f.Choices(o.Prefs.Settings)
	return kit.Row{Label: f.Label, About: f.About, Choice: choice}
}
