package display

import (
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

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
