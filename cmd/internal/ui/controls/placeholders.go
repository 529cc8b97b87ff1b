package controls

import (
	"strings"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// standIns are the placeholders that are not named after their command.
var standIns = map[string]Press{
	"menu.left": {Command: MenuLeft}, "menu.right": {Command: MenuRight}, "menu.up": {Command: MenuUp}, "menu.down": {Command: MenuDown},
	"step.back": {Button: input.Left | input.Query}, "step.on": {Button: input.Right | input.History}, "next.death": {Button: input.Fire},
	"key.confirm": {Command: Confirm}, "key.back": {Command: Back},
}

// PressOf returns a press of the key that a placeholder names. It holds nothing down.
func PressOf(placeholder string) Press {
	if p, ok := standIns[placeholder]; ok {
		return p
	}
	return Press{Command: Command(placeholder)}
}

// Is reports whether p is of the key that a placeholder names.
func (p Press) Is(placeholder string) bool {
	named := PressOf(placeholder)
	return p.Button&named.Button != 0 || p.Command == named.Command && p.Command != NoCommand
}

// FlightKeys is a line that shows the first player's keys, in a game's words.
func FlightKeys(g game.Game) string {
	hints := []string{"{left} {right} turn"}
	for _, b := range []input.Buttons{input.Thrust, input.Fire, input.Hyperspace} {
		hints = append(hints, "{"+b.String()+"} "+g.Label(b))
	}
	return strings.Join(hints, "    ")
}

// Chord reports whether p is a key with Ctrl or Command, as for copying and pasting.
func (p Press) Chord(key input.Key) bool { return p.Held&(Control|Super) != 0 && p.Means() == key }
