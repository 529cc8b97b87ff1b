package session

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

// Pilots is the computer's level in each seat, or 0 where a person flies.
type Pilots [input.Players]int

// Pilots returns the seats that the game's options give to the computer.
func (s *Session) Pilots() (levels Pilots) {
	for _, o := range s.Game.Options {
		choice, _ := o.Chosen(s.Stamp)
		levels[1] = max(levels[1], min(choice.Pilot, int(game.Best)))
	}
	return levels
}

// Alone reports whether one person is playing, and so has both sets of keys.
func (s *Session) Alone() bool { return s.Game.Seats == catalog.Alone || s.Pilots()[1] > 0 }

// Piloted returns held with the computer's buttons in its seats. It marks the
// game, unless the computer is only the opponent that the options ask for.
func (s *Session) Piloted(held input.Held, levels Pilots) input.Held {
	var last input.Held
	if len(s.buttons) > 0 {
		last = s.buttons[len(s.buttons)-1].Held
	}
	for player, level := range levels {
		if level == 0 {
			continue
		}
		s.Marks.Computer = s.Marks.Computer || s.Game.Seats != catalog.Rivals || level != s.Pilots()[player]
		if held[player] = 0; len(s.buttons) > 0 { // before the coin's tick, the mix holds another game
			held[player] = s.Game.Pilot(player, game.Skill(level))(s.Mix, last[player])
		}
	}
	return held
}
