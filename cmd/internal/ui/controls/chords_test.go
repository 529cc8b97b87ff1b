package controls

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
)

// rebound returns the default bindings with one action on another key.
func rebound(action string, key input.Key) input.Bindings {
	bindings := input.DefaultBindings()
	bindings[slices.IndexFunc(bindings, func(b input.Binding) bool { return b.Action == action })].Key = key
	return bindings
}

func TestWhatTheLastOfSomeKeysMeans(t *testing.T) {
	type keys = []Event
	mark, altGr := Event{Kind: Typed, Rune: '?'}, Event{Key: "rightalt"}
	for _, c := range []struct {
		name, system string
		bindings     input.Bindings
		layout       input.Layout
		events       keys
		command      Command
		button       input.Buttons
	}{
		{name: "Ctrl+Q quits", events: keys{{Key: "q", Held: Control}}, command: Quit},
		{name: "on Windows too", system: "windows", events: keys{{Key: "q", Held: Control}}, command: Quit},
		{name: "by its letter on AZERTY", layout: input.Layout{"a": "q", "q": "a"}, events: keys{{Key: "a", Held: Control}}, command: Quit},
		{name: "and not by its place", layout: input.Layout{"a": "q", "q": "a"}, events: keys{{Key: "q", Held: Control}}},
		{name: "but by its place in Russian", layout: input.Layout{"q": "й"}, events: keys{{Key: "q", Held: Control}}, command: Quit},
		{name: "Alt+Enter fills the screen", events: keys{{Key: "enter", Held: Alt}}, command: Fullscreen},
		{name: "a Mac quits with Cmd+Q", system: "darwin", events: keys{{Key: "q", Held: Super}}, command: Quit},
		{name: "and not with Ctrl+Q", system: "darwin", events: keys{{Key: "q", Held: Control}}},
		{name: "a Mac fills the screen with Ctrl+Cmd+F, though F flies", system: "darwin", events: keys{{Key: "f", Held: Control | Super}}, command: Fullscreen},
		{name: "a browser has no chords", system: "js", events: keys{{Key: "q", Held: Control}}},
		{name: "Shift makes no chord", events: keys{{Key: "leftshift"}, {Key: "slash"}}, button: input.Query},
		{name: "a bound Ctrl fires", bindings: rebound("player1.fire", "leftcontrol"), events: keys{{Key: "leftcontrol", Held: Control}}, button: input.Fire},
		{name: "and leaves q a quarter", bindings: rebound("player1.fire", "leftcontrol"), events: keys{{Key: "leftcontrol"}, {Key: "q", Held: Control}}, command: Quarter},
		{name: "a q that flies never quits", bindings: rebound("player1.left", "q"), events: keys{{Key: "q", Held: Control}}, button: input.Left},
		{name: "a bound Alt is a command", bindings: rebound("commands.pause", "leftalt"), events: keys{{Key: "leftalt", Held: Alt}}, command: Pause},
		{name: "so is a bound AltGr on Windows", bindings: rebound("commands.pause", "rightalt"), events: keys{{Key: "rightalt", Held: Control | Alt}}, command: Pause},
		{name: "AltGr+Q only types on X11", events: keys{altGr, {Key: "q"}}},
		{name: "and on Windows", events: keys{altGr, {Key: "q", Held: Control | Alt}}},
		{name: "a ? typed with AltGr asks", events: keys{altGr, {Key: "w"}, mark}, button: input.Query},
		{name: "so does one typed with Shift", events: keys{{Key: "leftshift"}, {Key: "minus"}, mark}, button: input.Query},
		{name: "but not twice", events: keys{{Key: "slash"}, mark}},
		{name: "nor as it repeats", events: keys{{Key: "minus"}, mark, {Kind: Repeat, Key: "minus"}, mark}},
		{name: "nor once the query is rebound", bindings: rebound("commands.query", "tab"), events: keys{{Key: "minus"}, mark}},
		{name: "Caps Lock made into Esc goes back", events: keys{{Key: "capslock", As: "escape"}}, command: Back},
		{name: "Esc made into Caps Lock does not", events: keys{{Key: "escape", As: "capslock"}}},
		{name: "a flight key stays in its place", bindings: rebound("player1.fire", "capslock"), events: keys{{Key: "capslock", As: "leftcontrol"}}, button: input.Fire},
		{name: "keypad 8 is up", events: keys{{Key: "keypad8"}}, command: MenuUp},
		{name: "keypad 2 is down", events: keys{{Key: "keypad2"}}, command: MenuDown},
		{name: "keypad 4 is left", events: keys{{Key: "keypad4"}}, command: MenuLeft},
		{name: "keypad 6 is right", events: keys{{Key: "keypad6"}}, command: MenuRight},
	} {
		if c.bindings == nil {
			c.bindings = input.DefaultBindings()
		}
		controls := New(c.bindings, c.layout)
		controls.chords = habits(c.system)
		var last Press
		for _, e := range c.events {
			last = controls.Read(e)
		}
		if last.Command != c.command || last.Button != c.button {
			t.Errorf("%s: the command is %q and the button %q", c.name, last.Command, last.Button)
		}
	}
}

func TestInAnyOtherChordFlightKeysFlyAndTheRestDoNothing(t *testing.T) {
	for held := Control; held <= Control|Alt|Super; held++ {
		for _, b := range input.DefaultBindings() {
			controls := New(input.DefaultBindings(), nil)
			controls.chords = habits("linux")
			want := b.Button
			if b.Lettered {
				want = 0
			}
			p := controls.Read(Event{Key: b.Key, Held: held})
			if p.Command != controls.chords[chord{held, b.Key}] || p.Button != want || p.Prints != "" {
				t.Errorf("%s with modifiers %03b is %+v", b.Key, held, p)
			}
		}
	}
}
