package app

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
)

// longFrame is the most that one frame counts for on a countdown. The first
// after a pause may be much longer.
const longFrame = 50 * time.Millisecond

// field is a game on the screen: it feeds a source at the cabinet's pace, and
// draws it smoothly between ticks. It is how every screen runs a game.
type field struct {
	source session.Source
	clock  pace.Clock
}

// player is a screen that takes part in the ticks of its field.
type player interface {
	// buttons returns what is held for the next tick.
	buttons() input.Held
	// ticked is called after it, and reports whether to go on.
	ticked() bool
}

// advance plays the ticks that a frame owes. A speed of 1 is the cabinet's.
func (f *field) advance(dt time.Duration, speed float64, p player) {
	for range f.clock.Advance(dt, speed) {
		if !f.source.Advance(p.buttons()) || !p.ticked() {
			return
		}
	}
}

// onlooker is the player of a game that runs behind a menu, in silence.
type onlooker struct{}

func (onlooker) buttons() input.Held { return input.Held{} }
func (onlooker) ticked() bool        { return true }

func (f *field) draw(c *vector.Canvas, bright float64) {
	g, mix := f.source.View()
	c.Mix(g, mix, f.clock.Lag(), bright)
}
