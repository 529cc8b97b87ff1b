package game

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// Pilot is the computer in one seat. It is called before each tick with the
// seat's buttons on the last, and returns those for the next. It must not change the mix.
type Pilot func(mix *space.Mix, last input.Buttons) input.Buttons

// Skill is how well a Pilot flies, from 1 to Best.
type Skill int

// Best is the highest skill.
const Best Skill = 3
