package space

import (
	"strings"
	"unicode/utf8"
)

// keyColumns is what a placeholder counts for in a line, since its key is not known here.
const keyColumns = 4

// Placeholder returns the length in bytes of the placeholder that text begins
// with, or 0. A placeholder stands for a player's key: up to 20 lower-case
// letters, digits, dots and underscores in braces, such as {p2.fire}.
func Placeholder[T string | []byte](text T) int {
	const longest = 20
	if len(text) == 0 || text[0] != '{' {
		return 0
	}
	for i := 1; i < min(len(text), longest+2); i++ {
		switch c := text[i]; {
		case c == '}' && i > 1:
			return i + 1
		case c >= 'a' && c <= 'z', c >= '0' && c <= '9', c == '.', c == '_':
		default:
			return 0
		}
	}
	return 0
}

// Wrap breaks text into lines of at most that many columns: at its line ends,
// at spaces where it can, and never inside a placeholder. Blank lines are dropped.
func Wrap(text string, columns int) (lines []string) {
	for rest := range strings.Lines(text) {
		for rest = strings.TrimSpace(rest); rest != ""; {
			end := firstLine(rest, max(columns, 1))
			lines, rest = append(lines, strings.TrimSpace(rest[:end])), strings.TrimSpace(rest[end:])
		}
	}
	return lines
}

// firstLine returns the length in bytes of the first line of text.
func firstLine(text string, columns int) int {
	end := 0
	for width := 0; width < columns && end < len(text); width++ {
		_, size := utf8.DecodeRuneInString(text[end:])
		if length := Placeholder(text[end:]); length > 0 {
			size, width = length, width+keyColumns-1
		}
		end += size
	}
	if end == len(text) {
		return end
	}
	if gap := strings.LastIndexByte(text[:end+1], ' '); gap > 0 {
		return gap
	}
	return end
}
