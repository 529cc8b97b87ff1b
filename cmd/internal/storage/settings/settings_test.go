package settings

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"github.com/quarter/quarter/input"
)

// changed returns settings with every field but the keys moved off its default.
func changed() Settings {
	s := Default()
	for _, f := range Fields {
		stepDown(f, &s)
	}
	return s
}

// stepDown takes the choice before the present one, or if that is the first, the one after.
func stepDown(f Field, s *Settings) {
	shown, chosen := f.Choices(*s)
	if chosen == 0 {
		chosen = 2
	}
	f.Choose(s, min(chosen, len(shown))-1)
}

func checkTOML(text string) error {
	var document map[string]any
	return toml.Unmarshal([]byte(text), &document)
}

func TestWrittenSettingsAreTOMLAndReadBack(t *testing.T) {
	want := changed()
	want.Rebind("player2.fire", "rightshift", nil)
	for name, text := range map[string]string{
		"whole": Text(want), "patched": Patch(Text(Default()), Default(), want), "from nothing": Patch("", Default(), want),
		"in capitals": strings.ToUpper(Text(want)),
	} {
		got, problems := Read(text)
		if diff := cmp.Diff(want, got); diff != "" || problems != nil {
			t.Errorf("%s: %v\n%s", name, problems, diff)
		}
		if err := checkTOML(strings.ToLower(text)); err != nil {
			t.Errorf("%s is not TOML: %v", name, err)
		}
	}
}

func TestAWrongLineIsReportedAndCostsOnlyItself(t *testing.T) {
	want := Default()
	want.Glow = 10
	for wrong, problem := range map[string]string{
		"volume = 101":                            `line 2: volume is "101" but must be a whole number from 0 to 100; using 70`,
		"volume = 0.5":                            "line 2: volume is",
		"volume = nan":                            "line 2: volume is",
		"volume = [1]":                            "line 2: volume is",
		"volume =":                                "line 2: volume is",
		"game_speed = 49":                         "line 2: game_speed is",
		"frame_rate = 1":                          "line 2: frame_rate is",
		"fullscreen = 7":                          "must be true or false",
		`colour_scheme = "pink`:                   "one of white, green, amber, colour",
		"volume = [\n1,\n2]":                      "line 2: volume is",
		"volume = { a = 1, b = 2 }":               "line 2: volume is",
		"sound = { a = 1, b = 2 }":                `line 2: there is no setting called "sound"`,
		"note = '''\nvolume = 3\n'''":             `line 2: there is no setting called "note"`,
		"player1 = { fire = l }":                  "line 2: player1 must be a table such as",
		"player1 = {\nleft = 'd',\nfire = 'kk' }": "line 4: player1.fire is",
		"[commands]\nfullscreen = ture":           `line 3: fullscreen is "ture" but must be a key`,
		"volumme = 3":                             `line 2: there is no setting called "volumme"`,
		"volume 3":                                "line 2: this is not of the form",
		"glow = 10":                               "line 2: glow was already set on line 1",
		"[keys.player1]\nfire = 'kk'":             "line 3: fire is",
		"[keys.player1]\nleft = \"k\"":            `line 3: "k" is already the key for player1.fire; using "d" for player1.left`,
	} {
		got, problems := Read("glow = 10\n" + wrong)
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), problem) || !cmp.Equal(got, want) {
			t.Errorf("%q: %v, settings %+v", wrong, errors.Join(problems...), got)
		}
	}
}

func TestRebindingOntoATakenKeySwaps(t *testing.T) {
	french := input.Layout{"q": "a", "a": "q"}
	for _, c := range []struct {
		action, other string
		pressed       input.Key
		want          string
	}{
		{"player1.fire", "player1.thrust", "j", "j k"},
		{"player1.left", "commands.quarter", "a", "a d"},
		{"commands.pause", "commands.quarter", "q", "q a"},
	} {
		s := Default()
		ok := s.Rebind(c.action, c.pressed, french)
		placed := s.Keys.On(french)
		if got := fmt.Sprintf("%s %s", placed.Key(c.action), placed.Key(c.other)); !ok || got != c.want {
			t.Errorf("%s onto %s: %v, %s", c.action, c.pressed, ok, got)
		}
	}
}
