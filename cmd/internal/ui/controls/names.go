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

// Names returns the key for each placeholder: "fire", "p2.fire", "pause" and so
// on. A lone player who last used a gamepad is told of its buttons.
func (c *Controls) Names(alone bool) map[string]string {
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
		name := c.Name(b.Key)
		if b.Button == input.Query && name == "/" {
			name = "?"
		}
		if pad := padName(placeholder); pad != "" && c.onPad && (alone || b.Lettered) {
			name = pad
		}
		(*names)[placeholder] = name
	}
	// In the replay viewer a gamepad's turn and fire buttons have other work.
	for placeholder, as := range map[string][2]string{"step.back": {"left", "LB"}, "step.on": {"right", "RB"}, "next.death": {"fire", "X"}} {
		if (*names)[placeholder] = (*names)[as[0]]; c.onPad {
			(*names)[placeholder] = as[1]
		}
	}
	return *names
}
