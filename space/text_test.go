package space

import (
	"strings"
	"testing"
)

func TestWhatIsAPlaceholder(t *testing.T) {
	for text, want := range map[string]int{
		"{fire} now": 6, "{p2.fire_alone}": 15, "{" + strings.Repeat("a", 20) + "}": 22,
		"": 0, "fire}": 0, "{}": 0, "{fire": 0, "{Fire}": 0, "{a b}": 0, "{" + strings.Repeat("a", 21) + "}": 0,
	} {
		if got := Placeholder(text); got != want {
			t.Errorf("%q begins with one of %d bytes, want %d", text, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three":      "one two|three",
		"a\r\n\nb":           "a|b",
		"/a/long/path":       "/a/long/|path",
		"éééé{hyperspace} b": "éééé{hyperspace}|b",
	} {
		if got := strings.Join(Wrap(text, 8), "|"); got != want {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}
