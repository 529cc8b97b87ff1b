package keep

import (
	"cmp"
	"slices"
)

// Profile is what is remembered of the player.
type Profile struct {
	Initials string   `json:"initials,omitempty"` // the last that were entered
	Passed   []string `json:"passed,omitempty"`   // stages, as "school/turn"
}

func stageName(game, stage string) string { return game + "/" + stage }

// HasPassed reports whether a stage of a game has been finished.
func (p Profile) HasPassed(game, stage string) bool {
	return slices.Contains(p.Passed, stageName(game, stage))
}

// With returns the profile with later news of the player.
func (p Profile) With(news Profile) Profile {
	p.Initials, p.Passed = cmp.Or(Initials(news.Initials), p.Initials), slices.Clone(p.Passed)
	passed := map[string]bool{}
	for _, stage := range p.Passed {
		passed[stage] = true
	}
	for _, stage := range news.Passed {
		if !passed[stage] {
			passed[stage], p.Passed = true, append(p.Passed, stage)
		}
	}
	return p
}
