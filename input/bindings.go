package input

import "slices"

// Binding ties a key to a player's button, or to a command.
type Binding struct {
	// Action names the binding: "player1.fire", "commands.pause".
	Action string
	Key    Key
	// Player and Button say what the key holds down; Button is 0 if nothing.
	Player int
	Button Buttons
	// Lettered keys are remembered by their letter, so they follow it to
	// wherever the layout has it. The others are found by feel and stay put.
	Lettered bool
}

// Bindings is a whole keyboard's worth of bindings.
type Bindings []Binding

// DefaultBindings returns the keys that Quarter starts with.
func DefaultBindings() Bindings {
	return Bindings{
		{Action: "player1.left", Key: "d", Button: Left},
		{Action: "player1.right", Key: "f", Button: Right},
		{Action: "player1.thrust", Key: "j", Button: Thrust},
		{Action: "player1.fire", Key: "k", Button: Fire},
		{Action: "player1.hyperspace", Key: "space", Button: Hyperspace},
		{Action: "player1.fire_alone", Key: "z", Button: Fire},
		{Action: "player2.left", Key: "left", Player: 1, Button: Left},
		{Action: "player2.right", Key: "right", Player: 1, Button: Right},
		{Action: "player2.thrust", Key: "up", Player: 1, Button: Thrust},
		{Action: "player2.fire", Key: "period", Player: 1, Button: Fire},
		{Action: "player2.hyperspace", Key: "down", Player: 1, Button: Hyperspace},
		{Action: "commands.quarter", Key: "q", Lettered: true},
		{Action: "commands.duel", Key: "w", Lettered: true},
		{Action: "commands.confirm", Key: "enter", Lettered: true},
		{Action: "commands.back", Key: "escape", Lettered: true},
		{Action: "commands.pause", Key: "p", Lettered: true},
		{Action: "commands.query", Key: "slash", Button: Query, Lettered: true},
		{Action: "commands.history", Key: "h", Button: History, Lettered: true},
		{Action: "commands.mute", Key: "m", Lettered: true},
		{Action: "commands.fullscreen", Key: "f11", Lettered: true},
		{Action: "commands.screenshot", Key: "f12", Lettered: true},
		{Action: "commands.restart", Key: "r", Lettered: true},
	}
}

// On returns the bindings as they fall on a layout, each with a key of its
// own. A lettered key moves to its letter. If the layout lacks the letter or
// that key is taken it keeps its US place, and failing that takes a free key.
func (b Bindings) On(layout Layout) Bindings {
	placed := slices.Clone(b)
	for i := range placed {
		if placed[i].Lettered {
			placed[i].Key = ""
		}
	}
	offer := func(i int, k Key) {
		if _, taken := placed.At(k); !taken && placed[i].Key == "" {
			placed[i].Key = k
		}
	}
	for i := range b {
		if k, found := layout.find(b[i].Key); found {
			offer(i, k)
		}
	}
	for i := range b {
		offer(i, b[i].Key)
	}
	for i := range b {
		for _, k := range printing {
			offer(i, k)
		}
	}
	return placed
}

// At returns the binding of a key.
func (b Bindings) At(k Key) (Binding, bool) {
	for _, binding := range b {
		if binding.Key == k {
			return binding, true
		}
	}
	return Binding{}, false
}

// Key returns the key of an action, or "" if there is no such action.
func (b Bindings) Key(action string) Key {
	for _, binding := range b {
		if binding.Action == action {
			return binding.Key
		}
	}
	return ""
}
