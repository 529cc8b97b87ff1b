package game

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// Pilot is the computer in one seat. It is called before each tick with the
// seat's buttons on the last, and returns those for the next. It must not change the mix.
type Pilot func(mix *space.Mix, last input.Buttons) input.Buttons

// Skill is how well a Pilot flies. From 1 to Best it is the computer's own
// levels, which see and act on every tick.
type Skill int

// Best is the highest of the computer's levels.
const Best Skill = 3

// These fly with a person's limits: they react late, aim imperfectly, and press
// only so many keys a second. They are for measuring how hard a game is.
const (
	Novice Skill = Best + 1 + iota
	Regular
	Expert
)
