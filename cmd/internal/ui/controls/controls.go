package controls

import (
	"slices"
	"strings"

	"github.com/quarter/quarter/input"
)

// Command is what a key means to a screen.
type Command string

// The commands. Those with a binding are named after it.
const (
	NoCommand  Command = ""
	Quarter    Command = "quarter"
	Duel       Command = "duel"
	Confirm    Command = "confirm"
	Back       Command = "back"
	Pause      Command = "pause"
	Mute       Command = "mute"
	Fullscreen Command = "fullscreen"
	Screenshot Command = "screenshot"
	Start      Command = "start" // a gamepad's: it pauses in play, and confirms elsewhere
	MenuUp     Command = "up"
	MenuDown   Command = "down"
	MenuLeft   Command = "left"
	MenuRight  Command = "right"
)

// menuKeys work in menus unless the player has bound them to a command.
var menuKeys = map[input.Key]Command{
	"up": MenuUp, "down": MenuDown, "left": MenuLeft, "right": MenuRight,
	"enter": Confirm, "keypadenter": Confirm, "escape": Back,
}

// Press is an Event with its meanings. A key may be both a button and a
// command; the screen takes the one that it has a use for.
type Press struct {
	Event
	Command Command
	Player  int
	Button  input.Buttons
	Prints  string // what the key prints on this keyboard, in lower case

	onlyAlone bool
}

// For returns whose button p is, and which. One player alone has every key.
func (p Press) For(alone bool) (player int, b input.Buttons) {
	switch {
	case alone:
		return 0, p.Button
	case p.onlyAlone:
		return 0, 0
	}
	return p.Player, p.Button
}

// Controls knows the bindings and which keys are down.
type Controls struct {
	bindings input.Bindings // as they fall on the layout
	layout   input.Layout
	down     []Press
	onPad    bool // the last press came from a gamepad
	names    [2][2]map[string]string
}

// New returns controls for the bindings on a layout.
func New(bindings input.Bindings, layout input.Layout) *Controls {
	c := &Controls{}
	c.Bind(bindings, layout)
	return c
}

// Bind changes the bindings or the layout.
func (c *Controls) Bind(bindings input.Bindings, layout input.Layout) {
	c.bindings, c.layout, c.names = bindings.On(layout), layout, [2][2]map[string]string{}
}

// Bindings returns the bindings as they fall on the layout.
func (c *Controls) Bindings() input.Bindings { return c.bindings }

// Layout returns the keyboard's layout.
func (c *Controls) Layout() input.Layout { return c.layout }

// Read takes note of an event and says what it means.
func (c *Controls) Read(e Event) Press {
	p := c.meaning(e)
	if e.Kind == Down || e.Kind == Up {
		c.down = slices.DeleteFunc(c.down, func(d Press) bool { return d.Key == e.Key && d.Pad == e.Pad })
	}
	if e.Kind == Down {
		c.down, c.onPad = append(c.down, p), e.Pad > 0
	}
	return p
}

func (c *Controls) meaning(e Event) Press {
	for _, k := range padKeys {
		if k.key == e.Key {
			return Press{Event: e, Command: k.command, Player: e.Pad - 1, Button: k.button}
		}
	}
	binding, _ := c.bindings.At(e.Key)
	p := Press{e, menuKeys[e.Key], binding.Player, binding.Button, c.layout.Prints(e.Key), binding.Action == fireAlone}
	if name, ok := strings.CutPrefix(binding.Action, "commands."); ok && binding.Button == 0 {
		p.Command = Command(name)
	}
	return p
}

// Down returns the buttons whose keys are down now.
func (c *Controls) Down(alone bool) (held input.Held) {
	for _, p := range c.down {
		player, b := p.For(alone)
		held[player] |= b
	}
	return held
}
