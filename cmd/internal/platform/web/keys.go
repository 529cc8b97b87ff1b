package web

import (
	"maps"
	"strings"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

// codes are the browser's names for keys, where ours do not follow from them.
var codes = map[string]input.Key{
	"Quote": "apostrophe", "Backquote": "grave", "BracketLeft": "leftbracket", "BracketRight": "rightbracket",
	"ShiftLeft": "leftshift", "ControlLeft": "leftcontrol", "AltLeft": "leftalt",
	"ShiftRight": "rightshift", "ControlRight": "rightcontrol", "AltRight": "rightalt",
	"ContextMenu": "menu", "IntlBackslash": "world1", "IntlRo": "world2",
}

var codeWords = strings.NewReplacer("Key", "", "Digit", "", "Arrow", "", "Numpad", "keypad")

// keyOf returns the key for a KeyboardEvent's code, or "". Both go by position on a US keyboard.
func keyOf(code string) input.Key {
	if key, ok := input.ParseKey(codeWords.Replace(code)); ok {
		return key
	}
	return codes[code]
}

// usKeys are those that print.
const usKeys = "abcdefghijklmnopqrstuvwxyz0123456789',-./;=[\\]`"

// learn returns a layout in which a key prints some text. Most browsers tell
// of a layout only a key at a time, so the key that was thought to print it
// is guessed to have changed places with this one, as on most keyboards it has.
func learn(layout input.Layout, key input.Key, text string) input.Layout {
	before := layout.Prints(key)
	if before == "" || before == text {
		return layout
	}
	layout = maps.Clone(layout)
	for _, r := range usKeys {
		if other, _ := input.ParseKey(string(r)); layout.Prints(other) == text {
			layout[other] = before
		}
	}
	layout[key] = text
	return layout
}

// isOurs reports whether the browser should do nothing with a key. It keeps its
// shortcuts, Tab and the function keys, but for those that the player has bound.
func isOurs(e controls.Event, bound input.Bindings) bool {
	isBound := func(k input.Key) bool {
		_, ok := bound.At(k)
		return ok
	}
	if isBound("leftcontrol") || isBound("rightcontrol") {
		e.Held &^= controls.Control
	}
	if isBound("leftalt") || isBound("rightalt") {
		e.Held &^= controls.Alt
	}
	browsers := e.Key == "tab" || len(e.Key) > 1 && e.Key[0] == 'f'
	return e.Held == 0 && (!browsers || isBound(e.Key))
}
