package vector

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// Seats says who is playing, for the placeholders in a game's words. The zero value is two people at one keyboard.
type Seats struct {
	Names [input.Players]string // for {p1} and {p2}
	// Apart says that each player has a keyboard to themselves, and so needs only one line of keys.
	Apart bool
}

func (s Seats) words(placeholder []byte) (_ string, known bool) {
	switch string(placeholder) {
	case "{p1}":
		return cmp.Or(s.Names[0], "PLAYER 1"), true
	case "{p2}":
		return cmp.Or(s.Names[1], "PLAYER 2"), true
	case "{keys1}":
		if s.Apart {
			return "", true
		}
		return "1:  ", true
	case "{keys2}":
		return "2:  ", true
	}
	return "", false
}

func (s Seats) leaveOut(line []byte) bool { return s.Apart && bytes.HasPrefix(line, []byte("{keys2}")) }

// Spell returns text with its placeholders filled in, as it would be read aloud.
func (l *Look) Spell(text string) string {
	var spelt strings.Builder
	for len(text) > 0 {
		length := max(space.Placeholder(text), 1)
		words, known := l.Seats.words([]byte(text[:length]))
		if key, isKey := l.Keys[strings.Trim(text[:length], "{}")]; isKey && length > 1 {
			words = key
		} else if !known {
			words = text[:length]
		}
		spelt.WriteString(words)
		text = text[length:]
	}
	return spelt.String()
}
