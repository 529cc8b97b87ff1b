package game

import "github.com/quarter/quarter/space"

// Sounds gives kinds of event their sounds. Where a kind has several, the
// event's Value chooses. A sound comes from the side of the event's Pos.
type Sounds map[space.EventKind][]Sound

// Sound is one or more notes, which the cabinet synthesises.
type Sound []Note

// Note is a tone or a noise that starts at once and dies away.
type Note struct {
	// A note with no Seconds is a loop. It lasts while its event is repeated,
	// at least every HumTicks.
	Delay, Seconds float64
	Level          float64 // from 0 to 1; the main game's shot is 0.26
	From, To       float64 // Hz, at the start and the end; with no To the pitch stays
	Edge           float64 // from 0 for a sine, up to about 5 for nearly a square
	Noise          bool    // noise below the pitch, instead of a tone
	Wobble, Depth  float64 // vibrato: Hz, and a share of the pitch
	Swell          float64 // seconds that it takes to rise, if not at once
	// A sound is a little higher or lower, and louder or softer, each time that
	// it is played, unless one of its notes is Steady or a loop.
	Steady bool
}

// HumTicks is how long a loop outlasts its event.
const HumTicks = 4

// Tune returns notes like one, at each of the pitches in turn, gap seconds apart.
// They are Steady, so that the tune stays in its key.
func Tune(like Note, gap float64, pitches ...float64) (s Sound) {
	like.Steady = true
	for _, pitch := range pitches {
		like.From = pitch
		s = append(s, like)
		like.Delay += gap
	}
	return s
}

// Blast returns an explosion: noise that falls from one pitch to another, over a thump.
func Blast(seconds, level, from, to float64) Sound {
	return Sound{
		{Seconds: seconds, Level: level, From: from, To: to, Noise: true},
		{Seconds: seconds / 3, Level: level * 0.7, From: from / 8, To: to / 4, Edge: 1},
	}
}
