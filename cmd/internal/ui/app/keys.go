package app

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// keys lists every binding, and rebinds the chosen one.
type keys struct {
	dialog
	prefs *preferences
	game  game.Game // whose words name the buttons
}

func newKeys(sh shell, prefs *preferences, g game.Game) *keys {
	k := &keys{newDialog(sh, "keys", "KEYS"), prefs, g}
	k.hints, k.least = "{confirm} change     {back} back", 480
	return k
}

func (k *keys) label(b input.Binding) string { return controls.ActionOf(b).Label(k.game) }

func (k *keys) Enter() {
	items := []item{k.presetItem()}
	for _, b := range k.prefs.controls.Bindings() {
		items = append(items, item{label: k.label(b), value: k.prefs.controls.NameOf(b), do: func() {
			k.ask(newRebind(k.shell, b, k.label(b), k.prefs.controls.NameOf(b)), func(a answer) { k.rebind(b, input.Key(a.text)) })
		}})
	}
	k.set(append(items, item{label: "Reset to defaults", do: func() {
		k.confirm("Reset every key?", "", func() {
			k.prefs.change(func(s *settings.Settings) { s.Keys = input.DefaultBindings() })
			k.Enter()
		})
	}})...)
}

// presetItem goes through the presets. It asks before it replaces keys of the player's own.
func (k *keys) presetItem() item {
	it := item{label: "Preset", value: "your own", about: flightKeys(k.game)}
	use := func(index int) {
		k.prefs.usePreset(index)
		k.Enter()
	}
	it.adjust = func(int) { k.confirm("Replace your own flight keys?", "", func() { use(0) }) }
	if now := k.prefs.Preset(); now >= 0 {
		it.value, it.adjust = settings.Presets[now].Name, func(by int) { use(now + by) }
	}
	it.do = func() { it.adjust(1) }
	return it
}

func (k *keys) rebind(b input.Binding, pressed input.Key) {
	name := k.prefs.controls.Name(pressed)
	bind := func() {
		k.prefs.change(func(s *settings.Settings) {
			if !s.Rebind(b.Action, pressed, k.prefs.controls.Layout()) {
				k.notices.say(name + " cannot be used for that on this keyboard layout.")
			}
		})
		k.Enter()
	}
	other, taken := k.prefs.controls.Bindings().At(pressed)
	if b.Lettered && isArrow(pressed) || other.Lettered && isArrow(b.Key) {
		k.notices.say("The menus need the arrow keys, so they can only be flight keys.")
		return
	}
	if !taken || other == b {
		bind()
		return
	}
	k.confirm("Swap the two keys?", fmt.Sprintf(`%s is taken by "%s", which would move to %s.`,
		name, k.label(other), k.prefs.controls.Name(b.Key)), bind)
}

func isArrow(k input.Key) bool { return k == "up" || k == "down" || k == "left" || k == "right" }

// rebind waits for one key, and answers with it.
type rebind struct {
	dialog
	follows bool // a command follows a key that the system has remapped; a flight key stays in its place
	escapes bool // Esc cancels, unless it could be the very key that is wanted
}

func newRebind(sh shell, b input.Binding, label, key string) *rebind {
	r := &rebind{newDialog(sh, "rebind", label, "Press the new key."), b.Lettered, b.Action != "commands.back"}
	r.hints = key + " or a click leaves it as it is"
	if r.escapes {
		r.hints = "Esc or a click leaves it as it is"
	}
	return r
}

func (r *rebind) captures(p controls.Press) bool { return p.Command != controls.Quit }

func (r *rebind) press(p controls.Press) {
	switch {
	case p.Clicked:
		r.stack.Cancel()
	case p.Kind != controls.Down:
	case p.Pad > 0 || p.Finger || p.Means() == "escape" && r.escapes:
		r.stack.Cancel()
	case r.follows:
		r.stack.Pop(answer{text: string(p.Means())})
	default:
		r.stack.Pop(answer{text: string(p.Key)})
	}
}
