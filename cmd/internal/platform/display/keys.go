package display

import (
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

// keys names glfw's keys. Both go by position on a US keyboard.
var keys = map[glfw.Key]input.Key{
	glfw.KeySpace: "space", glfw.KeyEscape: "escape", glfw.KeyEnter: "enter", glfw.KeyTab: "tab",
	glfw.KeyBackspace: "backspace", glfw.KeyInsert: "insert", glfw.KeyDelete: "delete",
	glfw.KeyLeft: "left", glfw.KeyRight: "right", glfw.KeyUp: "up", glfw.KeyDown: "down",
	glfw.KeyPageUp: "pageup", glfw.KeyPageDown: "pagedown", glfw.KeyHome: "home", glfw.KeyEnd: "end",
	glfw.KeyCapsLock: "capslock", glfw.KeyMenu: "menu", glfw.KeyWorld1: "world1", glfw.KeyWorld2: "world2",
	glfw.KeyLeftShift: "leftshift", glfw.KeyLeftControl: "leftcontrol", glfw.KeyLeftAlt: "leftalt",
	glfw.KeyRightShift: "rightshift", glfw.KeyRightControl: "rightcontrol", glfw.KeyRightAlt: "rightalt",
	glfw.KeyKPDecimal: "keypaddecimal", glfw.KeyKPDivide: "keypaddivide", glfw.KeyKPMultiply: "keypadmultiply",
	glfw.KeyKPSubtract: "keypadsubtract", glfw.KeyKPAdd: "keypadadd", glfw.KeyKPEnter: "keypadenter",
}

func init() {
	for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`" { // their glfw numbers are their ASCII codes
		keys[glfw.Key(r)], _ = input.ParseKey(string(r))
	}
	for i := range 12 {
		keys[glfw.KeyF1+glfw.Key(i)] = input.Key("f" + strconv.Itoa(i+1))
	}
	for i := range 10 {
		keys[glfw.KeyKP0+glfw.Key(i)] = input.Key("keypad" + strconv.Itoa(i))
	}
}

// symbols are X11's names for keys, where they differ from ours.
var symbols = map[string]input.Key{
	"Prior": "pageup", "Next": "pagedown", "ISO_Level3_Shift": "rightalt",
	"Shift_L": "leftshift", "Control_L": "leftcontrol", "Alt_L": "leftalt",
	"Shift_R": "rightshift", "Control_R": "rightcontrol", "Alt_R": "rightalt",
}

// keyOfSymbol returns the key for one of X11's names, or "". Keys that print are left to the layout.
func keyOfSymbol(symbol string) input.Key {
	if key, ok := input.ParseKey(symbol); ok && input.Layout(nil).Prints(key) == "" {
		return key
	}
	return symbols[symbol]
}

// noScancode is glfw's answer for a key that the keyboard lacks. Zero is a real key: a Mac's A.
const noScancode = -1

// layoutOf asks what each printing key of the keyboard prints.
func layoutOf(scancode func(glfw.Key) int, prints func(glfw.Key, int) string) input.Layout {
	layout := input.Layout{}
	for key, name := range keys {
		if input.Layout(nil).Prints(name) != "" && scancode(key) != noScancode {
			layout[name] = strings.ToLower(prints(key, 0))
		}
	}
	return layout
}

func modifiers(mods glfw.ModifierKey) (held controls.Modifiers) {
	if mods&glfw.ModControl != 0 {
		held |= controls.Control
	}
	if mods&glfw.ModAlt != 0 {
		held |= controls.Alt
	}
	if mods&glfw.ModSuper != 0 {
		held |= controls.Super
	}
	return held
}
