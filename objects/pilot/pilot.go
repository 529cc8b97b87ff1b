// Package pilot is the computer at the controls. It sees only what is on the
// screen, and produces only buttons, so it can change without breaking a replay.
//
// It remembers nothing from one tick to the next, which is why a saved game
// goes on exactly as it would have.
package pilot

import (
	"math"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// Best is the highest level of skill. The lowest is 1.
const Best = 3

// skill is how well a level flies.
type skill struct {
	wobble    float64 // radians that its aim wanders
	foresight float64 // the share of the look-ahead in which it notices shots
	dozes     int     // ticks in every 128 that it does not shoot or aim
	jumps     bool
}

var skills = [Best + 1]skill{
	1: {wobble: 0.4, foresight: 0.35, dozes: 70},
	2: {wobble: 0.15, foresight: 0.6, dozes: 25},
	3: {foresight: 1, jumps: true},
}

// Fly returns the buttons for a player's next tick, given those of the last.
func Fly(mix *space.Mix, player, level int, last input.Buttons) (buttons input.Buttons) {
	var room [64]thing
	v, flying := look(mix, player, room[:0])
	if !flying {
		return 0
	}
	skill, now := skills[level], mix.Now()
	v.skill = skill
	v.aimError = (v.wobble + skill.wobble) * math.Sin(float64(now)/23+float64(2*player))
	awake := (now+64*player)%128 >= skill.dozes

	v.markDoomed()
	if plan, crashIn, dodging := v.dodge(); !dodging && awake {
		buttons = v.attack()
	} else if buttons = plan; dodging && crashIn <= lastResort && skill.jumps {
		buttons |= input.Hyperspace
	}
	// A duel's round ends when the torpedoes do, so a pilot that is adrift uses
	// them up, and any pilot tries a long shot now and then.
	impatient := v.gravity > 0 && (v.thrust == 0 || now%512 == 0)
	if awake && v.shotWouldHit() || impatient {
		buttons |= input.Fire
	}
	return buttons &^ (last & (input.Fire | input.Hyperspace)) // each needs a fresh press
}
