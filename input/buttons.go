// Package input turns keys into the only thing a game ever sees of a player:
// which [Buttons] are held on each tick.
//
// [Bindings] say which key is which button, a [Latch] makes sure that no press
// falls between two ticks, and a [Script] is a run of ticks written as text.
// The package knows no window library.
package input

import (
	"math/bits"
	"strings"
)

// Buttons is a set of one player's buttons.
type Buttons uint8

// The buttons. Query asks about the nearest object; History replays the messages.
const (
	Left Buttons = 1 << iota
	Right
	Thrust
	Fire
	Hyperspace
	Query
	History
)

var buttonNames = [...]string{"left", "right", "thrust", "fire", "hyperspace", "query", "history"}

// Players is how many players a game can have. They are numbered from 0.
const Players = 2

// Held is every player's held buttons on one tick.
type Held [Players]Buttons

// Has reports whether any of some is in b.
func (b Buttons) Has(some Buttons) bool { return b&some != 0 }

// String names the buttons as a key script does: "left fire".
func (b Buttons) String() string {
	if i := bits.TrailingZeros8(uint8(b)); i < len(buttonNames) && b == 1<<i {
		return buttonNames[i] // with no allocation, for screens that draw it
	}
	return strings.TrimSpace(string(b.appendNames(nil, " ")))
}

func (b Buttons) appendNames(text []byte, prefix string) []byte {
	for i, name := range buttonNames {
		if b.Has(1 << i) {
			text = append(append(text, prefix...), name...)
		}
	}
	return text
}
