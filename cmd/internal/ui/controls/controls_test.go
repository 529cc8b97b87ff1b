package controls

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quarter/quarter/input"
)

func TestWhoseKeyItIs(t *testing.T) {
	for _, c := range []struct {
		key             input.Key
		pad             int
		alone, together input.Held
	}{
		{"k", 0, input.Held{input.Fire}, input.Held{input.Fire}},
		{"up", 0, input.Held{input.Thrust}, input.Held{0, input.Thrust}},
		{"z", 0, input.Held{input.Fire}, input.Held{}},
		{"slash", 0, input.Held{input.Query}, input.Held{input.Query}},
		{"pad a", 2, input.Held{input.Fire}, input.Held{0, input.Fire}},
	} {
		for alone, want := range map[bool]input.Held{true: c.alone, false: c.together} {
			controls, hands := New(input.DefaultBindings(), nil), Hands{Alone: alone}
			hands.Press(controls.Read(Event{Kind: Down, Key: c.key, Pad: c.pad}))
			hands.Press(controls.Read(Event{Kind: Up, Key: c.key, Pad: c.pad}))
			if got, after := hands.Next(controls), hands.Next(controls); got != want || after != (input.Held{}) {
				t.Errorf("a tap on %s, alone %v, gives %v and then %v", c.key, alone, got, after)
			}
		}
	}
}

func TestHoldToFirePressesAgainAndAgain(t *testing.T) {
	for assist, want := range map[bool]int{false: 1, true: 6} {
		controls, hands := New(input.DefaultBindings(), nil), Hands{HoldToFire: assist}
		hands.Press(controls.Read(Event{Kind: Down, Key: "k"}))
		presses, last := 0, input.Buttons(0)
		for range 60 {
			now := hands.Next(controls)[0]
			if now&^last == input.Fire {
				presses++
			}
			last = now
		}
		if presses != want {
			t.Errorf("with the assist %v there were %d presses, want %d", assist, presses, want)
		}
	}
}

func TestPromptsNameTheRealKeys(t *testing.T) {
	for want, layout := range map[string]input.Layout{
		"D Q ? Space . Esc":       nil,
		"D Q ! Space : Esc":       {"q": "a", "a": "q", "slash": "!", "period": ":"},
		"E Q ? Space V Esc":       {"d": "e", "q": "'", "x": "q", "slash": "z", "leftbracket": "/", "period": "v"},
		"В/D Й/Q . Space Ю/. Esc": {"d": "в", "q": "й", "slash": ".", "period": "ю"},
		"D Q ? Space ; Esc":       {"d": "δ", "period": ";"}, // a letter that the font lacks
	} {
		names := New(input.DefaultBindings(), layout).Names(true)
		got := strings.Join([]string{names["left"], names["quarter"], names["query"], names["hyperspace"], names["p2.fire"], names["back"]}, " ")
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGamepads(t *testing.T) {
	pad := func(id int, x float32, buttons ...PadButton) Pad {
		p := Pad{ID: id, X: x, Triggers: [2]float32{-1, -1}}
		for _, b := range buttons {
			p.Buttons[b] = true
		}
		return p
	}
	var seats Seats
	controls := New(input.DefaultBindings(), nil)
	for _, step := range []struct {
		name string
		pads []Pad
		want string
	}{
		{"a pad at rest, drifting a little", []Pad{pad(3, 0.3)}, ""},
		{"the stick goes left", []Pad{pad(3, -0.6)}, "down 1 left/left;"},
		{"it wavers at the edge of the dead zone", []Pad{pad(3, -0.45)}, ""},
		{"it comes back, and A goes down", []Pad{pad(3, 0, PadA)}, "up 1 left/left;down 1 fire/confirm;"},
		{"a second pad takes the second seat", []Pad{pad(0, 0, PadY), pad(3, 0, PadA)}, "down 2 hyperspace/more;"},
		{"a third has none", []Pad{pad(0, 0, PadY), pad(3, 0, PadA), pad(5, 1)}, ""},
		{"unplugging lets go and tells", []Pad{pad(0, 0, PadY)}, "up 1 fire/confirm;away 1 /;"},
		{"a trigger on a new pad thrusts from the free seat", []Pad{pad(0, 0, PadY), {ID: 7, Triggers: [2]float32{-1, 1}}}, "down 1 thrust/;"},
	} {
		got := ""
		for _, e := range seats.Update(step.pads, nil) {
			p := controls.Read(e)
			got += fmt.Sprintf("%s %d %s/%s;", map[Kind]string{Down: "down", Up: "up", Away: "away"}[e.Kind], e.Pad, p.Button, p.Command)
		}
		if got != step.want {
			t.Errorf("%s: got %q, want %q", step.name, got, step.want)
		}
	}
	for placeholder, want := range map[string]string{
		"left": "Left", "right": "Right", "thrust": "B", "fire": "A", "hyperspace": "Y", "query": "LB", "history": "RB",
		"confirm": "A", "back": "B", "pause": "Start", "quarter": "Back", "mute": "M",
	} {
		if name := controls.Names(true)[placeholder]; name != want {
			t.Errorf("after using a pad, %s is called %q", placeholder, name)
		}
	}
}
