package sound

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/duel"
	"github.com/quarter/quarter/objects/school"
	"github.com/quarter/quarter/space"
)

// A sound is one or more notes.
type sound []note

// tune is notes of one kind, one after another.
func tune(like note, gap float64, pitches ...float64) (s sound) {
	for _, like.from = range pitches {
		s = append(s, like)
		like.delay += gap
	}
	return s
}

func blast(seconds, level, from, to float64) sound {
	return sound{
		{seconds: seconds, level: level, from: from, to: to, noise: true},
		{seconds: seconds / 3, level: level * 0.7, from: from / 8, to: to / 4, edge: 1},
	}
}

// sounds gives each event its sound. Where there are several, the event's Value chooses.
var sounds = map[space.EventKind][]sound{
	objects.Beat: {
		{{seconds: 0.16, level: 0.5, from: 92, to: 74, edge: 3}},
		{{seconds: 0.16, level: 0.5, from: 104, to: 84, edge: 3}},
	},
	objects.Fired:       {{{seconds: 0.24, level: 0.26, from: 1250, to: 190, edge: 2}}},
	objects.SaucerFired: {{{seconds: 0.2, level: 0.2, from: 1700, to: 650, edge: 1, wobble: 45, depth: 0.1}}},
	objects.Thrusting:   {{{level: 0.26, from: 190, noise: true}}},
	objects.Siren: {
		objects.Small: {{level: 0.09, from: 1050, edge: 1, wobble: 8, depth: 0.2}},
		objects.Large: {{level: 0.1, from: 480, edge: 2, wobble: 4.5, depth: 0.24}},
	},
	objects.RockBroken: {
		objects.Small:  blast(0.4, 0.36, 2000, 700),
		objects.Medium: blast(0.65, 0.44, 1100, 300),
		objects.Large:  blast(1, 0.54, 620, 140),
	},
	objects.SaucerDown:  {append(blast(0.8, 0.45, 1500, 200), note{seconds: 0.6, level: 0.15, from: 900, to: 120, wobble: 20, depth: 0.2})},
	objects.ShipLost:    {blast(1.8, 0.62, 1300, 90)},
	objects.Jumped:      {{{seconds: 0.55, level: 0.26, from: 180, to: 2400, edge: 1, wobble: 28, depth: 0.12}}},
	objects.ShipArrived: {{{seconds: 0.3, level: 0.14, from: 1400, to: 420, wobble: 28, depth: 0.06}}},
	objects.ExtraShip:   {tune(note{seconds: 0.16, level: 0.2, edge: 1}, 0.09, 1047, 1319, 1568, 2093, 1568, 2093)},
	space.CoinDropped: {append(
		tune(note{seconds: 0.14, level: 0.16}, 0.06, 2960, 3520, 3140),
		note{delay: 0.19, seconds: 0.12, level: 0.35, from: 220, to: 110, edge: 2})},
	duel.Burst:     {blast(0.3, 0.22, 2400, 900)},
	school.Passed:  {tune(note{seconds: 0.3, level: 0.2, edge: 1}, 0.1, 659, 988)},
	space.GameWon:  {tune(note{seconds: 0.45, level: 0.2, edge: 2}, 0.13, 392, 523, 659, 784, 1047)},
	space.GameLost: {tune(note{seconds: 0.6, level: 0.24, edge: 2}, 0.26, 220, 185, 147, 110)},
}

// The sounds of the menus.
var (
	menuMove   = sound{{seconds: 0.05, level: 0.16, from: 1320}}
	menuChoose = tune(note{seconds: 0.08, level: 0.16, edge: 1}, 0.045, 880, 1320)
)
