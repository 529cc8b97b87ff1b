package controls

import (
	"cmp"

	"github.com/quarter/quarter/input"
)

// Modifiers is a set of the keys that make a chord. Shift is not one: it only types.
type Modifiers uint8

// The modifiers. Super is the Windows key, or a Mac's Command.
const (
	Control Modifiers = 1 << iota
	Alt
	Super
)

var modifierKeys = map[input.Key]Modifiers{
	"leftcontrol": Control, "rightcontrol": Control, "leftalt": Alt, "rightalt": Alt,
}

// chord is a key, by the letter on it, and the modifiers that are held with it.
type chord struct {
	held Modifiers
	key  input.Key
}

// habits returns the chords that people expect on a system, named as in GOOS.
func habits(system string) map[chord]Command {
	switch system {
	case "darwin":
		return map[chord]Command{{Super, "q"}: Quit, {Super, "w"}: Quit, {Control | Super, "f"}: Fullscreen}
	case "js": // a browser keeps its chords to itself
		return nil
	}
	return map[chord]Command{{Control, "q"}: Quit, {Alt, "enter"}: Fullscreen, {Alt, "keypadenter"}: Fullscreen}
}

// chordOf returns the chord that e makes. A modifier that the player has bound
// is a key like any other, and so makes none.
func (c *Controls) chordOf(e Event) chord {
	if modifierKeys[e.Means()] != 0 {
		return chord{}
	}
	held := e.Held
	var bound Modifiers
	for _, d := range c.down {
		if d.Means() == "rightalt" { // it may be AltGr, which X11 reports as nothing and Windows as Ctrl+Alt
			held = held&^Control | Alt
		}
		if c.bindingOf(d.Event).Action != "" {
			bound |= modifierKeys[d.Means()]
		}
	}
	return chord{held &^ bound, c.letterOn(e.Means())}
}

// letterOn names a key by the Latin letter on it. Keyboards for other scripts print the US one too.
func (c *Controls) letterOn(k input.Key) input.Key {
	if letter, ok := input.ParseKey(cmp.Or(c.layout.Prints(k), string(k))); ok {
		return letter
	}
	return k
}
