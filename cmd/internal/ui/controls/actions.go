package controls

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// Action is something that a key can be bound to. The list of them is
// input.DefaultBindings; this is how the screens speak of each.
type Action struct {
	input.Binding
	// Placeholder names its key in a prompt, between braces: "fire", "p2.fire", "pause".
	Placeholder string
}

// fireAlone is the second fire key, which only a lone player has.
const fireAlone = "player1.fire_alone"

var placeholders = strings.NewReplacer("player1.", "", "player2.", "p2.", "commands.", "")

// ActionOf returns the action of a binding.
func ActionOf(b input.Binding) Action { return Action{b, placeholders.Replace(b.Action)} }

// commandLabels are for the commands whose names do not say enough.
var commandLabels = map[string]string{
	"quarter": "Insert quarter", "restart": "Start this game again",
	"confirm": "Start or confirm", "query": "What is that?", "history": "Say again",
}

// Label returns what the action is called in a game.
func (a Action) Label(g game.Game) string {
	switch {
	case a.Lettered:
		return cmp.Or(commandLabels[a.Placeholder], strings.ToUpper(a.Placeholder[:1])+a.Placeholder[1:])
	case a.Action == fireAlone:
		return "Player 1: " + g.Label(a.Button) + ", when alone"
	}
	return fmt.Sprintf("Player %d: %s", a.Player+1, g.Label(a.Button))
}

// FlightButton is one of the five buttons that fly a ship.
type FlightButton struct {
	Button input.Buttons
	Keys   [input.Players]string // each player's, for a prompt: "{fire}", "{p2.fire}"
}

// FlightButtons are the five, in order.
var FlightButtons = flightButtons()

func flightButtons() (buttons []FlightButton) {
	for b := input.Left; b <= input.Hyperspace; b <<= 1 {
		buttons = append(buttons, FlightButton{b, [...]string{"{" + b.String() + "}", "{p2." + b.String() + "}"}})
	}
	return buttons
}
