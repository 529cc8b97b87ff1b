//go:build js

package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

var modifiers = map[string]controls.Modifiers{"ctrlKey": controls.Control, "altKey": controls.Alt, "metaKey": controls.Super}

func (d *devices) listenToKeys() {
	on(window, "keydown", func(e event) { d.key(controls.Down, e) })
	on(window, "keyup", func(e event) { d.key(controls.Up, e) })
	keyboard := navigator.Get("keyboard") // only Chromium has it, and only on a secure page
	if !keyboard.Truthy() {
		return
	}
	keyboard.Call("getLayoutMap").Call("then", callback(func(printed js.Value) {
		layout, pairs := maps.Clone(d.layout), window.Get("Array").Call("from", printed)
		for i := range pairs.Length() {
			if key := keyOf(pairs.Index(i).Index(0).String()); layout.Prints(key) != "" {
				layout[key] = pairs.Index(i).Index(1).String()
			}
		}
		d.layout = layout
	}), ignore)
}

func (d *devices) key(kind controls.Kind, raw event) {
	e, target := controls.Event{Kind: kind, Key: keyOf(cmp.Or(raw.Get("code").String(), raw.Get("key").String()))}, raw.Get("target")
	if kind == controls.Down && d.isTheBrowsers(e.Key, raw) {
		return
	}
	e.Finger = matches(target, textField) && d.cabinet.Controls.OnTouch() // a phone's own keyboard
	d.keyIsDown = kind == controls.Down
	for name, modifier := range modifiers {
		if raw.Get(name).Truthy() {
			e.Held |= modifier
		}
	}
	if raw.Get("repeat").Truthy() {
		e.Kind = controls.Repeat
	}
	text := raw.Get("key").String()
	prints := utf8.RuneCountInString(text) == 1
	if as := keyOf(text); !prints && as != e.Key && !strings.HasPrefix(string(e.Key), "keypad") && raw.Get("location").Int() == 0 {
		e.As = as // such as a Caps Lock that has been made Escape
	}
	if prints && e.Held == 0 && !raw.Get("shiftKey").Truthy() {
		d.layout = learn(d.layout, e.Key, strings.ToLower(text))
		d.cabinet.SetLayout(d.layout)
	}
	if e.Key != "" {
		d.add(e)
		if isOurs(e, d.cabinet.Settings().Keys) || e.Key == "tab" && e.Held == 0 && d.cabinet.HasMore() {
			preventDefault(raw)
		}
	}
	altGraph := raw.Call("getModifierState", "AltGraph").Bool()
	if prints && kind == controls.Down && (e.Held == 0 || altGraph) {
		d.add(controls.Event{Kind: controls.Typed, Rune: []rune(text)[0]})
	}
	d.showPointer(false)
	if kind == controls.Down && len(d.cabinet.Page().Rows) > 0 {
		d.hurry()
	}
}

const textField = "#page input[type=text]"

func matches(target js.Value, selector string) bool {
	return target.Get("matches").Truthy() && target.Call("matches", selector).Bool()
}

// isTheBrowsers reports whether a key is for one of the page's own elements, and not for the game.
func (d *devices) isTheBrowsers(key input.Key, raw event) bool {
	switch target := raw.Get("target"); {
	case !element("notice").Get("hidden").Bool(), element("sharing").Get("open").Bool():
		return true
	case key == "tab":
		return raw.Get("shiftKey").Truthy()
	case matches(target, textField):
		return !slices.Contains([]input.Key{"enter", "keypadenter", "escape", "up", "down"}, key)
	default:
		return matches(target, "#page button:not(.stop)") && (key == "enter" || key == "space")
	}
}
