package rollback

import (
	"slices"

	"github.com/quarter/quarter/space"
)

// sounds sees that an event is heard once, however often its tick is played.
// After a correction it may come on another tick or in another place, so
// events are matched by what they are.
type sounds struct {
	heard []heard
	fresh []space.Event
}

type heard struct {
	kind          space.EventKind
	player, value int
	tick          int
	undone        bool // its tick was wound back, and it has not come again
}

func ends(e space.Event) bool { return e.Kind == space.GameWon || e.Kind == space.GameLost }

func (s *sounds) note(tick int, events []space.Event) {
	s.heard = slices.DeleteFunc(s.heard, func(h heard) bool { return h.tick < tick-Window })
	for _, e := range events {
		this := heard{kind: e.Kind, player: e.Player, value: e.Value, tick: tick}
		again := slices.IndexFunc(s.heard, func(h heard) bool {
			return h.undone && h.kind == e.Kind && h.player == e.Player && h.value == e.Value
		})
		switch {
		case ends(e):
		case again >= 0:
			s.heard[again] = this
		default:
			s.heard = append(s.heard, this)
			s.add(e)
		}
	}
}

// noteEnd takes the end of the game from a confirmed tick: it is never guessed.
func (s *sounds) noteEnd(events []space.Event) {
	if i := slices.IndexFunc(events, ends); i >= 0 {
		s.add(events[i])
	}
}

func (s *sounds) add(e space.Event) {
	const most = 256 // for a caller that never listens
	if len(s.fresh) < most {
		s.fresh = append(s.fresh, e)
	}
}

// rewind notes that the ticks after one are to be played again.
func (s *sounds) rewind(tick int) {
	for i := range s.heard {
		s.heard[i].undone = s.heard[i].undone || s.heard[i].tick > tick
	}
}

func (s *sounds) forget() { s.fresh = s.fresh[:0] }

// Sounds returns the events that have not been heard yet. It is valid until the next Advance or Settle.
func (m *Match) Sounds() []space.Event {
	fresh := m.sounds.fresh
	m.sounds.forget()
	return fresh
}
