package options

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/input"
)

// newKeys lists every binding, and rebinds the chosen one.
func (o Options) newKeys() kit.Screen {
	return o.Menu("keys", func() kit.Page {
		rows := []kit.Row{o.presetRow()}
		for _, b := range o.Controls.Bindings() {
			rows = append(rows, kit.Row{Label: o.label(b), Value: o.Controls.NameOf(b), Do: func() {
				o.Ask(o.newRebind(b), func(a kit.Answer) { o.rebind(b, input.Key(a.Text)) })
			}})
		}
		rows = append(rows, kit.Row{Label: "Reset to defaults", Do: func() {
			o.Confirm("Reset every key?", "", func() { o.Prefs.Change(func(s *settings.Settings) { s.Keys = input.DefaultBindings() }) })
		}})
		return kit.Page{Heading: "KEYS", Rows: rows, ChooseHint: "rebind"}
	})
}

func (o Options) label(b input.Binding) string { return controls.ActionOf(b).Label(o.Game) }

// presetRow asks before it replaces keys of the player's own.
func (o Options) presetRow() kit.Row {
	presets := o.Prefs.Presets()
	if presets.Chosen >= 0 {
		return kit.Row{Label: "Preset", Choice: presets}
	}
	return kit.Row{Label: "Preset", Value: "your own", Do: func() {
		o.Confirm("Replace your own flight keys?", "", func() { presets.Choose(0) })
	}}
}

func (o Options) rebind(b input.Binding, pressed input.Key) {
	name := o.Controls.Name(pressed)
	bind := func() {
		o.Prefs.Change(func(s *settings.Settings) {
			if !s.Rebind(b.Action, pressed, o.Controls.Layout()) {
				o.Say(name + " cannot be used for that on this keyboard layout.")
			}
		})
	}
	switch other, taken := o.Controls.Bindings().At(pressed); {
	case b.Lettered && isArrow(pressed) || other.Lettered && isArrow(b.Key):
		o.Say("The menus need the arrow keys, so they can only be flight keys.")
	case !taken || other == b:
		bind()
	default:
		o.Confirm("Swap the two keys?", fmt.Sprintf(`%s is taken by "%s", which would move to %s.`, name, o.label(other), o.Controls.Name(b.Key)), bind)
	}
}

func isArrow(k input.Key) bool { return k == "up" || k == "down" || k == "left" || k == "right" }

// newRebind waits for one key, and answers with it.
func (o Options) newRebind(b input.Binding) kit.Screen {
	escapes := b.Action != "commands.back" // or else Esc could be the very key that is wanted
	page := kit.Page{Heading: o.label(b), Body: []kit.Block{kit.Text{Words: "Press the new key."}}, BackHint: "leave it as it is"}
	page.Captures = func(p controls.Press) bool { return p.Command != controls.Quit }
	page.Keys = func(p controls.Press) bool {
		switch {
		case p.Kind != controls.Down:
		case p.Key == "" || p.Key == controls.BrowserBack || p.Pad > 0 || p.Means() == "escape" && escapes:
			o.Stack.Cancel()
		case b.Lettered: // a command follows a key that the system has remapped; a flight key stays in its place
			o.Stack.Pop(kit.Answer{Text: string(p.Means())})
		default:
			o.Stack.Pop(kit.Answer{Text: string(p.Key)})
		}
		return true
	}
	return o.Menu("rebind", func() kit.Page { return page })
}
