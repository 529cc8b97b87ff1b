package compose

import (
	"slices"

	"github.com/quarter/quarter/space/game"
)

// Song is a chorus, and the ways of playing it.
type Song struct {
	Tempo           float64
	Chords          string // one for each bar
	Tune, Variation string // as long as the chords
	Lead            game.Note
	// These are figures over the chords. Each chorus has the next of the Ripples.
	Bass, Bells, Alarm string
	Ripples            [3]string
	Kick, Snare, Hat   string // any may be left out
}

// The band, apart from the lead.
var (
	pad    = game.Note{Seconds: 1.6, Swell: 0.5, Level: 0.06, Edge: 0.6, Wobble: 0.7, Depth: 0.002}
	bass   = game.Note{Seconds: 0.12, Swell: 0.008, Level: 0.17, Edge: 2.5}
	ripple = game.Note{Seconds: 0.16, Level: 0.075, Edge: 1.2}
	bell   = game.Note{Seconds: 0.9, Level: 0.085}
	alarm  = game.Note{Seconds: 0.03, Level: 0.055, Edge: 4}
	kick   = game.Note{Seconds: 0.06, Level: 0.3, From: 130, To: 38}
	snare  = game.Note{Seconds: 0.04, Level: 0.1, From: 3200, To: 1500, Noise: true}
	hat    = game.Note{Level: 0.028, From: 7500, Noise: true}
)

// The dangers at which the parts join. The pad and the bells always play.
const (
	bassJoins   = 0.1
	leadJoins   = 0.25
	rippleJoins = 0.4
	drumsJoin   = 0.55
	snareJoins  = 0.7
	alarmJoins  = 0.85
)

// Arrange gives the song to the band. The lead plays the tune and then its
// variation, rests for a chorus while the bells have the tune, and comes back
// with the variation. Against the three ripples, that repeats after twelve choruses.
func (s Song) Arrange() *game.Music {
	over := func(pattern string) []float64 { return figure(s.Chords, pattern) }
	tune, variation, chimes := melody(s.Tune), melody(s.Variation), over(s.Bells)
	if len(tune) != len(chimes) || len(variation) != len(chimes) {
		panic("compose: a tune is not as long as its chords")
	}
	return &game.Music{Tempo: s.Tempo, Parts: []game.Part{
		{Like: pad, Pitches: over("4"), Side: -0.7},
		{Like: pad, Pitches: over("5")},
		{Like: pad, Pitches: over("6"), Side: 0.7},
		{Like: bell, Pitches: slices.Concat(chimes, chimes, tune, chimes), Side: 0.5},
		{Like: bass, Pitches: over(s.Bass), Danger: bassJoins},
		{Like: s.Lead, Pitches: slices.Concat(tune, variation, over("."), variation), Danger: leadJoins, Side: -0.15},
		{Like: ripple, Pitches: slices.Concat(over(s.Ripples[0]), over(s.Ripples[1]), over(s.Ripples[2])), Danger: rippleJoins, Side: -0.6},
		{Like: hat, Pitches: beats(s.Hat, hat.From), Danger: rippleJoins, Side: 0.4},
		{Like: kick, Pitches: beats(s.Kick, kick.From), Danger: drumsJoin},
		{Like: snare, Pitches: beats(s.Snare, snare.From), Danger: snareJoins, Side: -0.2},
		{Like: alarm, Pitches: over(s.Alarm), Danger: alarmJoins, Side: 0.7},
	}}
}
