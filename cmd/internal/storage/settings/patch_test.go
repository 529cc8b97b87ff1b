package settings

import (
	"slices"
	"testing"
)

func TestPatchChangesOnlyTheSettingAskedFor(t *testing.T) {
	const fire = "keys.player1.fire"
	for _, c := range []struct{ name, field, value, text, want string }{
		{"beside a wrong line", "volume", "20", "# mine\nglow = loud\n Volume=70  # late\n", "# mine\nglow = loud\n Volume=20  # late\n"},
		{"a bare word", "volume", "20", "volume = 40%\t# late", "volume = 20\t# late"},
		{"no value", "volume", "20", "volume = # late", "volume = 20 # late"},
		{"a hash in a string", fire, "l", "player1.fire = '#' # odd", `player1.fire = "l" # odd`},
		{"several lines", "colour_scheme", "green", "colour_scheme = '''\namber''' # warm\n", "colour_scheme = \"green\" # warm\n"},
		{"inline", fire, "l", "keys = {player1 = {fire='o', left='a'}}", `keys = {player1 = {fire="l", left='a'}}`},
		{"in a broken table", fire, "l", "player1 = {\nfire = o,\n}", "player1 = {\nfire = \"l\",\n}"},
		{"the fullscreen setting", "fullscreen", "off", "[commands]\nfullscreen = 'f11'\nfullscreen = true", "[commands]\nfullscreen = 'f11'\nfullscreen = false"},
		{"the fullscreen key", "keys.commands.fullscreen", "f1", "[commands]\nfullscreen = 'f11'\nfullscreen = true", "[commands]\nfullscreen = \"f1\"\nfullscreen = true"},
		{"added at the top", "volume", "20", "[keys]", "volume = 20\n[keys]"},
		{"added to a section", fire, "l", "[player1] # me", "[player1] # me\nfire = \"l\""},
		{"added inline", fire, "l", "[keys]\nplayer1 = { left = 'a' }", "[keys]\nplayer1 = { fire = \"l\", left = 'a' }"},
		{"added to an empty table", fire, "l", "keys = {}", `keys = { player1.fire = "l" }`},
		{"added to dotted keys", fire, "l", "keys.player1.left = 'a'", "keys.player1.fire = \"l\"\nkeys.player1.left = 'a'"},
		{"added with its section", fire, "l", "glow = 5\n", "glow = 5\n\n[keys.player1]\nfire = \"l\"\n"},
	} {
		before, _ := Read(c.text)
		after := before
		allFields[slices.IndexFunc(allFields, func(f Field) bool { return f.Name == c.field })].set(&after, c.value)
		got := Patch(c.text, before, after)
		if read, _ := Read(got); got != c.want || offDefault(read) != offDefault(after) {
			t.Errorf("%s: got %q, which reads as %q", c.name, got, offDefault(read))
		}
	}
}

func TestALineThatLostAClashDoesNotTakeTheKeyJustChosen(t *testing.T) {
	const text = "[keys.player1]\nleft = 'k'"
	before, _ := Read(text)
	after := before
	after.Rebind("player1.thrust", "k", nil)
	if got, problems := Read(Patch(text, before, after)); offDefault(got) != "player1.thrust=k player1.fire=j" || problems != nil {
		t.Errorf("got %q, %v", offDefault(got), problems)
	}
}

// Whatever the file holds, a change reads back, moves no other setting, and leaves TOML as TOML.
func FuzzSettings(f *testing.F) {
	for i, r := range slices.Concat(validTOML, forgiven, meant) {
		f.Add(r.text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, which uint8) {
		before, problems := Read(text)
		after, field := before, allFields[int(which)%len(allFields)]
		stepDown(field, &after)
		if k, isKey := field.value.(key); isKey {
			after.Rebind(after.Keys[k].Action, "f5", nil)
		}
		patched := Patch(text, before, after)
		watched := allFields
		if problems != nil {
			watched = []Field{field} // the change may mend a clash, or close a string
		}
		if got, _ := Read(patched); len(differing(watched, got, after)) > 0 {
			t.Errorf("%q reads as %q, want %q", patched, offDefault(got), offDefault(after))
		}
		if err := checkTOML(patched); err != nil && problems == nil && checkTOML(text) == nil {
			t.Errorf("%q is no longer TOML: %v", patched, err)
		}
	})
}
