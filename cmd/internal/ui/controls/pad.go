package controls

import (
	"slices"
	"strings"

	"github.com/quarter/quarter/input"
)

// PadButton indexes Pad.Buttons, in the order of the SDL mappings that glfw uses.
type PadButton int

// The buttons of a gamepad.
const (
	PadA PadButton = iota
	PadB
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadBack
	PadStart
	PadGuide
	PadLeftThumb
	PadRightThumb
	PadUp
	PadRight
	PadDown
	PadLeft
)

// Pad is the state of one gamepad at one moment.
type Pad struct {
	ID       int
	Buttons  [PadLeft + 1]bool
	X, Y     float32    // the left stick, from -1 to 1, with y going down
	Triggers [2]float32 // from -1, at rest, to 1; exactly 0 if the pad lacks one
}

// The dead zone. A stick must go further to press than to keep pressing, so
// that one held at the edge does not chatter.
const (
	stickPress   = 0.5
	stickRelease = 0.35
)

// padKeys makes a gamepad into a small keyboard. The stick thrusts but never
// jumps: a sloppy turn must not send the ship into hyperspace. Prompts name the
// first key that does a thing.
var padKeys = [...]struct {
	key     input.Key
	level   func(*Pad) float32
	button  input.Buttons
	command Command
}{
	{"pad left", func(p *Pad) float32 { return max(p.level(PadLeft), -p.X) }, input.Left, MenuLeft},
	{"pad right", func(p *Pad) float32 { return max(p.level(PadRight), p.X) }, input.Right, MenuRight},
	{"pad down", func(p *Pad) float32 { return max(p.level(PadDown), p.Y) }, 0, MenuDown},
	{"pad a", func(p *Pad) float32 { return p.level(PadA) }, input.Fire, Confirm},
	{"pad b", func(p *Pad) float32 { return p.level(PadB) }, input.Thrust, Back},
	{"pad x", func(p *Pad) float32 { return p.level(PadX) }, input.Fire, NoCommand},
	{"pad y", func(p *Pad) float32 { return p.level(PadY) }, input.Hyperspace, More},
	{"pad trigger", func(p *Pad) float32 { return max(pull(p.Triggers[0]), pull(p.Triggers[1])) }, input.Thrust, NoCommand},
	{"pad up", func(p *Pad) float32 { return max(p.level(PadUp), -p.Y) }, input.Thrust, MenuUp},
	{"pad lb", func(p *Pad) float32 { return p.level(PadLeftBumper) }, input.Query, NoCommand},
	{"pad rb", func(p *Pad) float32 { return p.level(PadRightBumper) }, input.History, NoCommand},
	{"pad back", func(p *Pad) float32 { return p.level(PadBack) }, 0, Quarter},
	{"pad start", func(p *Pad) float32 { return p.level(PadStart) }, 0, Start},
}

// padName returns the gamepad's button for a placeholder, or "".
func padName(placeholder string) string {
	if Command(placeholder) == Pause {
		placeholder = string(Start)
	}
	for _, k := range padKeys {
		if k.button.String() != placeholder && string(k.command) != placeholder {
			continue
		}
		name := strings.TrimPrefix(string(k.key), "pad ")
		if len(name) <= 2 {
			return strings.ToUpper(name)
		}
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return ""
}

// pull returns how far a trigger is pressed. One that is missing must not count as half way.
func pull(trigger float32) float32 {
	if trigger == 0 {
		return 0
	}
	return (trigger + 1) / 2
}

func (p *Pad) level(b PadButton) float32 { return levelOf(p.Buttons[b]) }

func levelOf(pressed bool) float32 {
	if pressed {
		return 1
	}
	return 0
}

// Seats gives the first two gamepads a player each, as they come and go.
type Seats [input.Players]struct {
	taken bool
	id    int
	down  [len(padKeys)]bool
}

// Update compares the connected pads with the last call's, and appends what changed to events.
func (s *Seats) Update(pads []Pad, events []Event) []Event {
	for i := range pads {
		s.seat(pads[i].ID)
	}
	for n := range s {
		seat := &s[n]
		if !seat.taken {
			continue
		}
		at := slices.IndexFunc(pads, func(p Pad) bool { return p.ID == seat.id })
		for k, key := range padKeys {
			switch {
			case seat.down[k] && (at < 0 || key.level(&pads[at]) < stickRelease):
				seat.down[k], events = false, append(events, Event{Kind: Up, Key: key.key, Pad: n + 1})
			case !seat.down[k] && at >= 0 && key.level(&pads[at]) > stickPress:
				seat.down[k], events = true, append(events, Event{Kind: Down, Key: key.key, Pad: n + 1})
			}
		}
		if at < 0 {
			seat.taken, events = false, append(events, Event{Kind: Away, Pad: n + 1})
		}
	}
	return events
}

func (s *Seats) seat(id int) {
	free := -1
	for n := len(s) - 1; n >= 0; n-- {
		if !s[n].taken {
			free = n
		} else if s[n].id == id {
			return
		}
	}
	if free >= 0 {
		s[free].taken, s[free].id = true, id
	}
}
