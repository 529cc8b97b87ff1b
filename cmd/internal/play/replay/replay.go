// Package replay is the file format of replays and saves, as docs/formats.md
// describes it. Files may come from strangers, so everything has a limit.
package replay

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// HashEvery is the number of ticks between a replay's hashes.
const HashEvery = 256

// Replay is a game from its coin, as far as it has been played.
type Replay struct {
	Header
	Buttons input.Script
	Kind    Kind // what it was read from, or is to be written as
}

// Header is what a replay says of itself. Only playing it shows whether that is true.
type Header struct {
	ID     Hex         `json:"id"`   // the same in every save and replay of one game
	Date   time.Time   `json:"date"` // of its last tick
	Begun  time.Time   `json:"begun,omitzero"`
	Coin   space.Stamp `json:"coin"`
	Marks  Marks       `json:"marks"` // of all its seats together
	Ticks  int         `json:"ticks"`
	Score  int         `json:"score"`
	Wave   int         `json:"wave"`
	Phase  space.Phase `json:"phase"`
	Hash   Hex         `json:"hash"`   // after the last tick
	Hashes []Hex       `json:"hashes"` // after every HashEvery ticks

	Seats [input.Players]Seat `json:"seats,omitzero"`
	Own   Own                 `json:"own,omitzero"`
}

// Began returns when the game did. If the header does not say, it is taken to have been played without a pause.
func (h Header) Began() time.Time {
	if !h.Begun.IsZero() {
		return h.Begun
	}
	return h.Date.Add(-time.Duration(float64(h.Ticks)/space.TicksPerSecond) * time.Second)
}

// Hex is a number written as 16 hexadecimal digits. As an id it may go into a
// file's name, which text from a file must never do.
type Hex uint64

// NewID returns an id for a new game.
func NewID() Hex { return Hex(rand.Uint64()) }

func (h Hex) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// MarshalText returns the digits.
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads the digits.
func (h *Hex) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return fmt.Errorf("%.30q is not a hexadecimal number", text)
	}
	*h = Hex(n)
	return nil
}

// Marks say how a game was not plain, unaided play. A mark is never taken off.
type Marks struct {
	Assisted  bool `json:"assisted,omitempty"`
	Computer  bool `json:"computer,omitempty"`
	TakenOver bool `json:"taken_over,omitempty"`
	Reloaded  bool `json:"reloaded,omitempty"`
}

// Any reports whether the game is marked at all.
func (m Marks) Any() bool { return m != Marks{} }

// With returns the marks of both.
func (m Marks) With(more Marks) Marks {
	return Marks{m.Assisted || more.Assisted, m.Computer || more.Computer, m.TakenOver || more.TakenOver, m.Reloaded || more.Reloaded}
}

func (m Marks) String() string {
	var words []string
	for i, marked := range []bool{m.Assisted, m.Computer, m.TakenOver, m.Reloaded} {
		if marked {
			words = append(words, []string{"assisted", "computer", "taken over", "reloaded"}[i])
		}
	}
	return strings.Join(words, ", ")
}

// Extends reports whether some buttons are the earlier ones, with or without more after them.
func Extends(later, earlier input.Script) bool {
	last := len(earlier) - 1
	if last >= len(later) {
		return false
	}
	if last < 0 {
		return true
	}
	ours, theirs := later[last], earlier[last]
	return ours.Held == theirs.Held && ours.Ticks >= theirs.Ticks && slices.Equal(later[:last], earlier[:last])
}
