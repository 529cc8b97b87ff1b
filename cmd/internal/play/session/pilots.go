package session

import (
	"slices"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// Skills is the computer's skill in each seat, or 0 where a person flies.
type Skills [input.Players]game.Skill

// Skills returns the seats that the game's options give to the computer.
func (s *Session) Skills() (skills Skills) {
	for _, o := range s.Game.Options {
		choice, _ := o.Chosen(s.Stamp)
		skills[1] = max(skills[1], min(game.Skill(choice.Pilot), game.Best))
	}
	return skills
}

// Alone reports whether one person is playing, and so has both sets of keys.
func (s *Session) Alone() bool {
	return s.Game.Seats == game.Alone || slices.ContainsFunc(s.Game.Options, func(o game.Option) bool {
		choice, _ := o.Chosen(s.Stamp)
		return choice.Alone || choice.Pilot > 0
	})
}

// seat is the computer in one player's place.
type seat struct {
	skill game.Skill
	fly   game.Pilot
}

// Piloted returns held with the computer's buttons in its seats. It marks the
// game, unless the computer is only the opponent that the options ask for.
func (s *Session) Piloted(held input.Held, skills Skills) input.Held {
	for player, skill := range skills {
		if skill == 0 {
			continue
		}
		s.Marks.Computer = s.Marks.Computer || s.Game.Seats != game.Rivals || skill != s.Skills()[player]
		held[player] = 0
		if s.ticks == 0 || s.Game.Pilot == nil { // before the coin's tick, the mix holds another game
			continue
		}
		if s.seats[player].skill != skill {
			s.seats[player] = seat{skill, s.Game.Pilot(player, skill)}
		}
		held[player] = s.seats[player].fly(s.Mix, s.buttons[len(s.buttons)-1].Held[player])
	}
	return held
}
