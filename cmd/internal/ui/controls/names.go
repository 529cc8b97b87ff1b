package controls

import (
	"strings"
	"unicode"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/input"
)

var keyNames = map[input.Key]string{
	"escape": "Esc", "pageup": "Page Up", "pagedown": "Page Down", "capslock": "Caps Lock",
	"leftshift": "Left Shift", "leftcontrol": "Left Ctrl", "leftalt": "Left Alt",
	"rightshift": "Right Shift", "rightcontrol": "Right Ctrl", "rightalt": "Right Alt",
}

// Name returns what is printed on a key of this keyboard.
func (c *Controls) Name(k input.Key) string {
	us, printed := strings.ToUpper(input.Layout(nil).Prints(k)), strings.ToUpper(c.layout.Prints(k))
	switch {
	case keyNames[k] != "":
		return keyNames[k]
	case printed == "" && k != "":
		name := strings.Replace(string(k), "keypad", "keypad ", 1)
		return strings.ToUpper(name[:1]) + name[1:]
	case !vector.CanWrite(printed):
		return us // keyboards for other scripts print the Latin letter too
	case strings.ContainsFunc(printed, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }):
		return printed + "/" + us // alone, a Cyrillic В or Р would be taken for the Latin key
	}
	return printed
}

// NameOf returns what prompts call a binding's key.
func (c *Controls) NameOf(b input.Binding) string {
	name := c.Name(b.Key)
	if b.Button == input.Query && name == "/" {
		return "?"
	}
	return name
}

// Names returns the key for each placeholder: "fire", "p2.fire", "pause" and so
// on. A lone player who last used a gamepad is told of its buttons, except by
// "key.back" and the like, which are always the keyboard's.
// One who last used a finger is told of the touch controls.
func (c *Controls) Names(alone bool) map[string]string {
	if c.onTouch {
		return c.namesOnTouch(c.keyNames(false))
	}
	return c.keyNames(alone)
}

func (c *Controls) keyNames(alone bool) map[string]string {
	index := func(b bool) int {
		if b {
			return 1
		}
		return 0
	}
	names := &c.names[index(alone)][index(c.onPad)]
	if *names != nil {
		return *names
	}
	*names = map[string]string{"menu.left": "Left", "menu.right": "Right", "menu.up": "Up", "menu.down": "Down"}
	for _, b := range c.bindings {
		placeholder := ActionOf(b).Placeholder
		name := c.NameOf(b)
		(*names)["key."+placeholder] = name
		if pad := padName(placeholder); pad != "" && c.onPad && (alone || b.Lettered) {
			name = pad
		}
		(*names)[placeholder] = name
	}
	c.nameViewerKeys(*names)
	return *names
}

// nameViewerKeys adds the keys that have other work outside play.
func (c *Controls) nameViewerKeys(names map[string]string) {
	turner := "key."
	if c.bindings.Key("player1.left") == "left" { // the arrows seek, so the other pair steps
		turner = "key.p2."
	}
	names["step.back"], names["step.on"], names["next.death"] = names[turner+"left"], names[turner+"right"], names["key.fire"]
	names["more"], names["mark"] = c.Name(c.spareKey(More)), c.Name(c.spareKey(Mark))
	if c.onPad {
		names["step.back"], names["step.on"], names["next.death"], names["more"] = "LB", "RB", "X", "Y"
	}
}
