package input_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/quarter/quarter/input"
)

func TestLatch(t *testing.T) {
	// In keys, v is the key going down, ^ coming up, and | a tick.
	// In want, # is a tick with the button held.
	for _, c := range []struct{ name, keys, want string }{
		{"a held key is held from the next tick", "|v|||^|", ".###."},
		{"a tap between two ticks lasts one tick", "v^||", "#."},
		{"two taps between two ticks are two presses", "v^v^||||", "#.#."},
		{"letting go and pressing again at once shows a gap", "v|^v|||", "#.##"},
		{"a tap and then a hold are two presses", "v^v||||", "#.##"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := runLatch(c.keys); got != c.want {
				t.Errorf("ticks saw %s, want %s", got, c.want)
			}
		})
	}
}

func runLatch(keys string) (seen string) {
	var latch input.Latch
	var down input.Buttons
	for _, k := range keys {
		switch {
		case k == 'v':
			down = input.Fire
			latch.Press(input.Fire)
		case k == '^':
			down = 0
		case latch.Next(down) == input.Fire:
			seen += "#"
		default:
			seen += "."
		}
	}
	return seen
}

func TestTheLatchLosesNoPressAndInventsNone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		presses, keys := random.IntN(20), ""
		for range presses {
			keys += "v" + strings.Repeat("|", random.IntN(3)) + "^" + strings.Repeat("|", random.IntN(3))
		}
		seen := runLatch("|" + keys + strings.Repeat("|", 40))
		if got := strings.Count(seen, ".#"); got != presses {
			t.Fatalf("%s gave %d presses, want %d", keys, got, presses)
		}
	}
}

func TestReadScript(t *testing.T) {
	got, err := input.ReadScript(strings.NewReader("60 # wait\r\n\r\n# only a comment\n\t40 Thrust  left p2.fire\n1 quarter"))
	want := input.Script{
		{Ticks: 60},
		{Ticks: 40, Held: input.Held{input.Thrust | input.Left, input.Fire}},
		{Ticks: 1, Quarter: true},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
}

func TestABadScriptIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"1\n\n2 fier":                    `line 3: "fier" is not a button`,
		"fire":                           `line 1: "fire" is not a number`,
		"0 fire":                         `line 1: "0" is not a number`,
		"-4":                             `line 1: "-4" is not a number`,
		"99999999999999999999":           "line 1:",
		"1 p2.quarter":                   "line 1:",
		"1 \x1b[2J":                      `line 1: "\x1b[2j"`,
		"5000000\n5000000":               "line 2: the script is longer",
		"1\n" + strings.Repeat("x", 1e5): "line 2: the line is too long",
	} {
		if _, err := input.ReadScript(strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %s", text, err, want)
		}
	}
}

func FuzzReadScript(f *testing.F) {
	f.Add("60 # wait\n40 thrust left p2.fire\n1 quarter query\n")
	f.Add("0\n-1 fire")
	f.Fuzz(func(t *testing.T, text string) {
		script, err := input.ReadScript(strings.NewReader(text))
		if err != nil {
			return
		}
		again, err := input.ReadScript(strings.NewReader(script.String()))
		if err != nil || !cmp.Equal(script, again) {
			t.Errorf("%q does not survive being written: %v", text, err)
		}
	})
}

func ExampleScript_Append() {
	var script input.Script
	for _, b := range []input.Buttons{0, 0, input.Left | input.Fire} {
		script = script.Append(input.Held{b})
	}
	fmt.Print(script)
	// Output:
	// 2
	// 1 left fire
}

// layout builds a Layout from what the three letter rows print.
func layout(rows string) input.Layout {
	l := input.Layout{}
	for i, r := range []rune(rows) {
		k, _ := input.ParseKey("qwertyuiop[]asdfghjkl;'zxcvbnm,./"[i : i+1])
		l[k] = string(r)
	}
	return l
}

func TestBindingsFollowTheLayout(t *testing.T) {
	actions := strings.Fields("player1.left commands.quarter commands.duel commands.pause commands.history commands.mute commands.query")
	for _, c := range []struct {
		name   string
		layout input.Layout
		want   string
	}{
		{"US", nil, "d q w p h m slash"},
		{"French has w on a fire key and no plain slash", layout("azertyuiop^$qsdfghjklmùwxcvbn,;:!"), "d a w p h semicolon slash"},
		{"Dvorak has h on the thrust key", layout("',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"), "d x comma r h m leftbracket"},
		{"Russian has no Latin letters", layout("йцукенгшщзхъфывапролджэячсмитьбю."), "d q w p h m slash"},
		{"a letter with both its places taken gets a free key", layout("qwertyuiop[]asdfgmhkl;'zxcvbnj,./"), "d q w p a h slash"},
	} {
		t.Run(c.name, func(t *testing.T) {
			placed := input.DefaultBindings().On(c.layout)
			var got []string
			for _, action := range actions {
				got = append(got, string(placed.Key(action)))
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("keys are %v, want %s", got, c.want)
			}
			for _, b := range placed {
				if first, _ := placed.At(b.Key); first != b {
					t.Errorf("%s and %s share %s", first.Action, b.Action, b.Key)
				}
			}
		})
	}
}

func TestParseKey(t *testing.T) {
	for name, want := range map[string]input.Key{
		"D": "d", ".": "period", "?": "slash", "Esc": "escape", "Left Shift": "leftshift", "F11": "f11",
		"Ctrl": "leftcontrol", "shift": "leftshift", "ALT": "leftalt", "Right Ctrl": "rightcontrol",
	} {
		if got, ok := input.ParseKey(name); !ok || got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
	for _, name := range []string{"", "ab", "f13"} {
		if _, ok := input.ParseKey(name); ok {
			t.Errorf("%q was taken for a key", name)
		}
	}
}
