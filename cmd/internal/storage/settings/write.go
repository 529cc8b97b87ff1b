package settings

import (
	"fmt"
	"slices"
	"strings"
)

const preamble = `# The settings screen changes only the lines that you change there.
# Delete a line, or the whole file, to get the default back.
`

const aboutKeys = `
# Flight keys go by position: "d" is wherever a US keyboard has its D.
# Commands go by the letter printed on your own keyboard.
# Besides letters and digits there are "space", "enter", "escape", "tab", "left",
# "right", "up", "down", "period", "comma", "slash", "leftshift", "f1", "keypad0"...`

// Text returns a whole commented file for the settings.
func Text(s Settings) string {
	text, section := preamble, ""
	for i, f := range allFields() {
		in, name := split(f.Name)
		if i == len(Fields) {
			text += aboutKeys
		}
		if in != section {
			text, section = text+"\n["+strings.TrimSuffix(in, ".")+"]\n", in
		}
		if f.About != "" {
			text += fmt.Sprintf("\n# %s\n# It may be %s.\n", f.About, f.allowed())
		}
		text += name + " = " + f.toml(&s) + "\n"
	}
	return text
}

// split parts "keys.player1.fire" into "keys.player1." and "fire".
func split(full string) (section, name string) {
	i := strings.LastIndex(full, ".") + 1
	return full[:i], full[i:]
}

// Patch returns text with the settings that differ between before and after
// rewritten. Every other line, right or wrong, stays as the player left it.
func Patch(text string, before, after Settings) string {
	for _, f := range allFields() {
		if f.toml(&before) != f.toml(&after) {
			text = patch(text, f, f.toml(&after))
		}
	}
	return text
}

func patch(text string, f Field, value string) string {
	raw, lines, found := strings.Split(text, "\n"), scan(text), false
	fields := allFields()
	for i, l := range lines {
		if at := l.field(fields); at >= 0 && fields[at].Name == f.Name {
			name, _, _ := strings.Cut(raw[i], "=")
			raw[i], found = name+"= "+value+l.comment, true
		}
	}
	section, name := split(f.Name)
	switch header := slices.IndexFunc(lines, func(l line) bool { return l.section == section }); {
	case found:
	case section == "":
		raw = slices.Insert(raw, 0, name+" = "+value)
	case header >= 0:
		raw = slices.Insert(raw, header+1, name+" = "+value)
	default:
		raw = append(raw, "["+strings.TrimSuffix(section, ".")+"]", name+" = "+value, "")
	}
	return strings.Join(raw, "\n")
}
