// Package controls turns keyboard and gamepad events into buttons and
// commands, and names the keys for prompts. It knows no window library.
package controls

import (
	"cmp"

	"github.com/quarter/quarter/input"
)

// Kind is what sort of thing an Event tells of.
type Kind int

// The kinds of event.
const (
	Down   Kind = iota // Key went down
	Up                 // Key came up
	Repeat             // Key is held, and the system repeats it
	Typed              // Rune was typed
	Away               // focus was lost, the window minimised, or a gamepad unplugged

	PointerMove // the mouse or a finger has moved to X, Y
	PointerDown // its button, or the finger, went down there
	PointerUp   // and came up
	Wheel       // the wheel was turned there, by Notches

	Resized // the player has made the window X by Y

	// These come from the real elements that a browser lays over a page.
	Clicked  // the Element was clicked, at X, Y
	Focused  // it was given the focus, or pointed at
	Edited   // its Text or its Value was changed
	Scrolled // the page was scrolled, to Value
)

// Points reports whether k is the pointer's, and so has a place.
func (k Kind) Points() bool { return k >= PointerMove && k <= Wheel }

// Event is something that the player did.
type Event struct {
	Kind Kind
	Key  input.Key
	Pad  int // 0 for the keyboard, else the gamepad's seat: 1 or 2
	Rune rune
	// Finger says that it comes from a touch screen.
	Finger bool

	X, Y    float64 // on the canvas, with y going up; they may be outside it
	Pointer int     // tells one finger from another
	Notches int     // away from the player

	Element  int    // its index in the page
	Name     string // and its name, in case the page has changed since
	Text     string
	Value    float64
	Dragging bool // a slider is still held; or a pointer has been taken away, which is no click

	Held Modifiers // as the system reports them
	As   input.Key // what the system has remapped Key to, if it says
}

// Means returns the key as the system has remapped it.
func (e Event) Means() input.Key { return cmp.Or(e.As, e.Key) }
