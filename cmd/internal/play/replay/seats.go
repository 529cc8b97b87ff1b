package replay

import (
	"errors"
	"math"
	"strings"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// Seat is who flew one of a game's ships, and how.
type Seat struct {
	Name  string `json:"name,omitempty"` // initials
	Score int    `json:"score,omitempty"`
	Marks Marks  `json:"marks,omitzero"`
}

// Own is what a game was to the player who keeps it. It makes a replay a
// record, and is left out of a replay that is sent to someone else.
type Own struct {
	Role Role `json:"role"`
	// Seat is the player's, from 1. It is 0 for a watcher, and for two people at one keyboard.
	Seat int `json:"seat,omitempty"`
	// Serial orders what one player has stored, even if their clock has been set back.
	Serial int64 `json:"serial,omitempty"`
	// Ended says that the game is over: it was won, lost, or ended by its player.
	Ended bool `json:"ended,omitempty"`
	Slot  int  `json:"slot,omitempty"` // that the player saved it in, from 1
	// Given is what the game already had when it came from a slot, a file or a replay.
	Given  Progress                `json:"given,omitzero"`
	Counts map[space.EventKind]int `json:"counts,omitempty"` // of the game's Figures
	Medals map[string]int          `json:"medals,omitempty"` // progress, where it was the player's best so far
}

// Progress is how far a game has got.
type Progress struct {
	Ticks int `json:"ticks"`
	Score int `json:"score"`
}

// Role is the player's part in a game.
type Role string

// The roles.
const (
	Played  Role = "played"
	Watched Role = "watched"
	Sent    Role = "sent"    // by someone else, as a link
	Unsound Role = "unsound" // it does not play as it claims, so it counts for nothing
	Untold  Role = ""        // a plain replay, which does not say
)

// MaxSerial is far beyond any date, and far below an overflow.
const MaxSerial = 1 << 53

// OwnMarks returns the marks that count against the player. An assist counts only in their own seat.
func (h Header) OwnMarks() Marks {
	marks := h.Marks
	if own := h.Own.Seat - 1; own >= 0 && h.Seats[1-own].Marks.Assisted {
		marks.Assisted = h.Seats[own].Marks.Assisted
	}
	return marks
}

// Letters are what initials are made of.
const Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "

// Initials returns text as it may stand in a table: up to three of the Letters.
func Initials(text string) string {
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(Letters, r) {
			return r
		}
		return -1
	}, strings.ToUpper(text))
	return text[:min(len(text), 3)]
}

// CheckOwn refuses seats and figures that could not be shown, or added up without overflow.
func (h Header) CheckOwn() error {
	own := h.Own
	sound := own.Seat >= 0 && own.Seat <= input.Players && own.Serial >= 0 && own.Serial <= MaxSerial && Countable(own.Slot)
	for _, seat := range h.Seats {
		sound = sound && seat.Name == Initials(seat.Name) && Countable(seat.Score)
	}
	for _, n := range own.Counts {
		sound = sound && Countable(n)
	}
	if !sound {
		return errors.New("its seats or its figures are out of range")
	}
	return nil
}

// Countable reports whether any number of such figures can be added up.
func Countable(n int) bool { return n >= 0 && n <= math.MaxInt32 }
