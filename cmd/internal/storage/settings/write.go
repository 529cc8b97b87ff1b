package settings

import (
	"fmt"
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
	for _, f := range allFields {
		in, name := split(f.Name)
		if section == "" && in != "" {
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
