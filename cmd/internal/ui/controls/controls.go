package controls

import (
	"runtime"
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
	Restart    Command = "restart"
	Duel       Command = "duel"
	Confirm    Command = "confirm"
	Back       Command = "back"
	Pause      Command = "pause"
	Mute       Command = "mute"
	Fullscreen Command = "fullscreen"
	Screenshot Command = "screenshot"
	Start      Command = "start" // a gamepad's: it pauses in play, and confirms elsewhere
	Quit       Command = "quit"  // only ever a chord
	More       Command = "more"  // a screen's second action, such as signing a score
	Mark       Command = "mark"  // a place in a replay
	MenuUp     Command = "up"
	MenuDown   Command = "down"
	MenuLeft   Command = "left"
	MenuRight  Command = "right"
)

// menuKeys work in menus unless the player has bound them to a command.
var menuKeys = map[input.Key]Command{
	"up": MenuUp, "down": MenuDown, "left": MenuLeft, "right": MenuRight,
	"keypad8": MenuUp, "keypad2": MenuDown, "keypad4": MenuLeft, "keypad6": MenuRight,
	"enter": Confirm, "keypadenter": Confirm, "escape": Back,
}

// flightKeysInMenus are Space, and the four letters if the player flies with them as arrows.
var flightKeysInMenus = map[input.Key]Command{"space": Confirm, "w": MenuUp, "s": MenuDown, "a": MenuLeft, "d": MenuRight}

// spareKeys are for the commands that have no binding. Each takes the first of its keys that is free.
var spareKeys = map[Command][]input.Key{More: {"tab", "c", "v", "insert", "f2"}, Mark: {"x", "i", "o", "home", "f3"}}

// spareKey returns the key of such a command, or "".
func (c *Controls) spareKey(command Command) input.Key {
	for _, k := range spareKeys[command] {
		if _, taken := c.bindings.At(k); !taken {
			return k
		}
	}
	return ""
}

// Press is an Event with its meanings. A key may be both a button and a
// command; the screen takes the one that it has a use for. In a chord a flight
// key still flies, and any other key has only the chord's meaning, if there is one.
type Press struct {
	Event
	Command Command
	Player  int
	Button  input.Buttons
	Prints  string // what the key prints on this keyboard, in lower case

	// InMenu is what a flight key means where there are rows to choose from.
	InMenu Command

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
	bindings    input.Bindings // as they fall on the layout
	layout      input.Layout
	chords      map[chord]Command
	queryIsMark bool // the query key has not been rebound, so any way of typing ? will do
	down        []Press
	unclaimed   bool // the last event was a press that held no button
	onPad       bool // the last press came from a gamepad
	names       [2][2]map[string]string

	onTouch    bool   // the last press came from a finger
	fifth      string // see NameFifth
	touchNames map[string]string
}

// New returns controls for the bindings on a layout.
func New(bindings input.Bindings, layout input.Layout) *Controls {
	c := &Controls{chords: habits(runtime.GOOS)}
	c.Bind(bindings, layout)
	return c
}

// Bind changes the bindings or the layout.
func (c *Controls) Bind(bindings input.Bindings, layout input.Layout) {
	c.bindings, c.layout, c.names = bindings.On(layout), layout, [2][2]map[string]string{}
	c.touchNames = nil
	c.queryIsMark = bindings.Key("commands.query") == "slash"
}

// Bindings returns the bindings as they fall on the layout.
func (c *Controls) Bindings() input.Bindings { return c.bindings }

// Layout returns the keyboard's layout.
func (c *Controls) Layout() input.Layout { return c.layout }

// Read takes note of an event and says what it means.
func (c *Controls) Read(e Event) Press {
	c.onTouch = e.Finger || c.onTouch && e.Kind != Down
	if e.Kind >= PointerMove {
		return Press{Event: e}
	}
	p := c.meaning(e)
	c.unclaimed = e.Kind == Down && p.Button == 0
	if e.Kind == Down || e.Kind == Up {
		c.down = slices.DeleteFunc(c.down, func(d Press) bool { return d.Key == e.Key && d.Pad == e.Pad })
	}
	if e.Kind == Down {
		c.down, c.onPad = append(c.down, p), e.Pad > 0
	}
	return p
}

func (c *Controls) meaning(e Event) Press {
	if p, ok := touchKeys[e.Key]; ok {
		p.Event = e
		return p
	}
	for _, k := range padKeys {
		if k.key == e.Key {
			return Press{Event: e, Command: k.command, Player: e.Pad - 1, Button: k.button}
		}
	}
	if e.Kind == Typed && e.Rune == '?' && c.unclaimed && c.queryIsMark {
		return Press{Event: e, Button: input.Query}
	}
	binding := c.bindingOf(e)
	p := Press{
		Event: e, Command: menuKeys[e.Means()], Player: binding.Player, Button: binding.Button,
		Prints: c.layout.Prints(e.Means()), onlyAlone: binding.Action == fireAlone,
	}
	if flies(binding) && (e.Key == "space" || c.bindings.Key("player1.thrust") == "w") {
		p.InMenu = flightKeysInMenus[e.Key]
	}
	for command := range spareKeys {
		if e.Key != "" && e.Means() == c.spareKey(command) {
			p.Command = command
		}
	}
	if name, ok := strings.CutPrefix(binding.Action, "commands."); ok && binding.Button == 0 {
		p.Command = Command(name)
	}
	switch chord := c.chordOf(e); {
	case chord.held == 0:
	case flies(binding) && (chord.held&Super == 0 || c.chords[chord] == NoCommand): // Super cannot be bound, so is never held by chance
		p.Command = NoCommand
		p.InMenu = NoCommand
		p.Prints = ""
	default:
		p = Press{Event: e, Command: c.chords[chord]}
	}
	return p
}

func flies(b input.Binding) bool { return b.Button != 0 && !b.Lettered }

// bindingOf finds a flight key by its place, and a command by what the key has been remapped to.
func (c *Controls) bindingOf(e Event) input.Binding {
	if b, _ := c.bindings.At(e.Key); flies(b) {
		return b
	}
	if b, _ := c.bindings.At(e.Means()); b.Lettered {
		return b
	}
	return input.Binding{}
}

// Down returns the buttons whose keys are down now.
func (c *Controls) Down(alone bool) (held input.Held) {
	for _, p := range c.down {
		player, b := p.For(alone)
		held[player] |= b
	}
	return held
}
