package session

import (
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// Skills is the computer's skill in each seat, or 0 where a person flies.
type Skills [input.Players]game.Skill

// standInSkill is the computer's in a seat that a player has left. A partner in co-op has the same.
const standInSkill = 2

// Skills returns the seats that the computer flies when the game is played here.
// Those are the ones that the options give it, and the one that a room has left empty.
func (s *Session) Skills() Skills {
	skills := s.chosenSkills()
	if s.Shared() {
		other := input.Players - s.Own
		skills[other] = standInSkill
	}
	return skills
}

func (s *Session) chosenSkills() (skills Skills) {
	for _, o := range s.Game.Options {
		choice, _ := o.Chosen(s.Stamp)
		skills[1] = max(skills[1], min(game.Skill(choice.Pilot), game.Best))
	}
	return skills
}

// pilot is the computer in one player's place.
type pilot struct {
	skill game.Skill
	fly   game.Pilot
}

// Piloted returns held with the computer's buttons in its seats. It marks those
// seats, unless the computer is only the opponent that the options ask for.
func (s *Session) Piloted(held input.Held, skills Skills) input.Held {
	for player, skill := range skills {
		if skill == 0 {
			continue
		}
		s.Mark(player, replay.Marks{Computer: s.Game.Seats != game.Rivals || skill != s.chosenSkills()[player]})
		held[player] = 0
		if s.ticks == 0 || s.Game.Pilot == nil { // before the coin's tick, the mix holds another game
			continue
		}
		if s.pilots[player].skill != skill {
			s.pilots[player] = pilot{skill, s.Game.Pilot(player, skill)}
		}
		held[player] = s.pilots[player].fly(s.Mix, s.buttons[len(s.buttons)-1].Held[player])
	}
	return held
}
