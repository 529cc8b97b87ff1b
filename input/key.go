package input

import (
	"slices"
	"strings"
)

// Key is a place on the keyboard, named after what a US keyboard has there:
// "d", "period", "space", "left", "f11", "keypad4".
type Key string

// printing lists the keys that print something, and printed what that is on a
// US keyboard.
var (
	printing = keys(`a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9
		apostrophe comma minus period slash semicolon equal leftbracket backslash rightbracket grave`)
	named = keys(`space escape enter tab backspace insert delete left right up down pageup pagedown home end
		capslock leftshift leftcontrol leftalt rightshift rightcontrol rightalt menu world1 world2
		f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12
		keypad0 keypad1 keypad2 keypad3 keypad4 keypad5 keypad6 keypad7 keypad8 keypad9
		keypaddecimal keypaddivide keypadmultiply keypadsubtract keypadadd keypadenter`)
)

const printed = "abcdefghijklmnopqrstuvwxyz0123456789',-./;=[\\]`"

// nicknames are what people type for a key. Of a pair of keys, they mean the left.
var nicknames = map[Key]Key{
	"?": "slash", "esc": "escape", "return": "enter", "spacebar": "space", "del": "delete",
	"shift": "leftshift", "lshift": "leftshift", "rshift": "rightshift",
	"alt": "leftalt", "lalt": "leftalt", "ralt": "rightalt", "altgr": "rightalt",
	"control": "leftcontrol", "ctrl": "leftcontrol", "lctrl": "leftcontrol", "leftctrl": "leftcontrol",
	"rctrl": "rightcontrol", "rightctrl": "rightcontrol",
}

func keys(names string) (list []Key) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, Key(name))
	}
	return list
}

// ParseKey finds a key by its name, in any letter case, by a nickname such as
// "esc" or "ctrl", or by what it prints on a US keyboard.
func ParseKey(name string) (key Key, ok bool) {
	name = strings.ToLower(name)
	if i := strings.Index(printed, name); len(name) == 1 && i >= 0 {
		return printing[i], true
	}
	key = Key(strings.NewReplacer(" ", "", "_", "").Replace(name))
	if meant, ok := nicknames[key]; ok {
		return meant, true
	}
	return key, slices.Contains(printing, key) || slices.Contains(named, key)
}

// Layout says what each key prints on one player's keyboard, in lower case.
// A key that is left out prints what it does on a US keyboard.
type Layout map[Key]string

// Prints returns what k prints, or "" for a key such as an arrow.
func (l Layout) Prints(k Key) string {
	if text := l[k]; text != "" {
		return text
	}
	if i := slices.Index(printing, k); i >= 0 {
		return printed[i : i+1]
	}
	return ""
}

// find returns the key that prints here what k prints on a US keyboard.
func (l Layout) find(k Key) (Key, bool) {
	want := Layout(nil).Prints(k)
	i := slices.IndexFunc(printing, func(k Key) bool { return l.Prints(k) == want })
	if i < 0 {
		return k, false
	}
	return printing[i], true
}
