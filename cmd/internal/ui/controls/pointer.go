package controls

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/input"
)

// Pointer follows a mouse or a finger over the spots that the last frame
// marked. A finger sends no move before it comes down, so nothing may depend on one.
type Pointer struct {
	x, y  float64
	shown bool // it has moved since the last key
	down  bool
	began vector.Spot // where it went down
}

// Read adds to a press what is under the pointer. A click on a spot that is
// named after a key, such as "{back}", becomes a press of that key.
func (t *Pointer) Read(p Press, spots vector.Spots, c *Controls) Press {
	if !p.Kind.Points() {
		t.shown = t.shown && p.Kind != Down
		t.down = t.down && p.Kind != Away
		return p
	}
	t.x, t.y, t.shown = p.X, p.Y, !p.Finger && (p.Kind == PointerMove || t.shown)
	under := spots.At(p.X, p.Y)
	p = Press{Event: p.Event, Spot: under}
	switch {
	case p.Kind == Wheel && p.Notches > 0:
		p.Command = MenuUp
	case p.Kind == Wheel:
		p.Command = MenuDown
	case p.Kind == PointerDown:
		t.down, t.began, p.Dragging = true, under, true
	case p.Kind == PointerMove && t.down:
		p.Spot, p.Dragging = t.began, true
	case p.Kind == PointerUp:
		p.Clicked = t.down && under.Name == t.began.Name && under.Index == t.began.Index
		t.down = false
	}
	if p.Clicked && strings.HasPrefix(under.Name, "{") {
		return c.pressOf(strings.Trim(under.Name, "{}"))
	}
	return p
}

// Forget drops a click that has begun, when its screen has gone.
func (t *Pointer) Forget() { t.down = false }

// Over returns the spot that the pointer rests on, unless the player has gone back to the keys.
func (t *Pointer) Over(spots vector.Spots) vector.Spot {
	if !t.shown {
		return vector.Spot{}
	}
	return spots.At(t.x, t.y)
}

// standIns are the placeholders that name no binding.
var standIns = map[string]Press{
	"menu.left": {Command: MenuLeft}, "menu.right": {Command: MenuRight}, "menu.up": {Command: MenuUp}, "menu.down": {Command: MenuDown},
	"step.back": {Button: input.Left}, "step.on": {Button: input.Right}, "next.death": {Button: input.Fire},
	"more": {Command: More}, "mark": {Command: Mark}, "key.confirm": {Command: Confirm}, "key.back": {Command: Back},
}

// pressOf returns what a placeholder's key means. It has no Key, and holds nothing down.
func (c *Controls) pressOf(placeholder string) Press {
	p := standIns[placeholder]
	for _, b := range c.bindings {
		if ActionOf(b).Placeholder != placeholder {
			continue
		}
		p.Player, p.Button = b.Player, b.Button
		if b.Button == 0 {
			p.Command = Command(placeholder)
		}
	}
	p.Clicked = true
	return p
}

// ClickedOn reports whether p is a click on a spot of that name.
func (p Press) ClickedOn(name string) bool { return p.Clicked && p.Spot.Name == name }
