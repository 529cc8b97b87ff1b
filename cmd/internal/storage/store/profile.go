package store

import (
	"fmt"
	"slices"
)

// Profile is what is remembered of the player.
type Profile struct {
	Initials string   `json:"initials,omitempty"` // the last that were entered
	Passed   []string `json:"passed,omitempty"`   // stages, as "school/turn"
}

func (p Profile) check() error {
	if !validInitials(p.Initials) {
		return fmt.Errorf("%.30q are not initials", p.Initials)
	}
	return nil
}

// HasPassed reports whether a stage of a game has been finished.
func (p Profile) HasPassed(game, stage string) bool { return slices.Contains(p.Passed, game+"/"+stage) }

// Profile returns the player's profile.
func (s *Store) Profile() Profile {
	s.Wait()
	return findDocument[Profile](s, "profile").value
}

// Pass remembers that a stage of a game has been finished.
func (s *Store) Pass(game, stage string) {
	s.later(func() error {
		return changeDocument(s, "profile", func(p *Profile) {
			if !p.HasPassed(game, stage) {
				p.Passed = append(p.Passed, game+"/"+stage)
			}
		})
	})
}
