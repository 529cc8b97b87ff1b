package settings

import (
	"slices"

	"github.com/quarter/quarter/input"
)

// Preset is a ready-made set of flight keys. Commands are no part of it: one
// whose key it takes makes way, as for any flight key.
type Preset struct {
	Name string
	// keys are the two players' left, right, thrust, fire and hyperspace.
	keys [input.Players][5]input.Key
}

// Presets are the sets on offer, the default first.
var Presets = []Preset{
	{"Classic", [...][5]input.Key{{"d", "f", "j", "k", "space"}, {"left", "right", "up", "period", "down"}}},
	{"Arrows", [...][5]input.Key{{"left", "right", "up", "space", "down"}, {"d", "f", "j", "k", "l"}}},
	{"WASD", [...][5]input.Key{{"a", "d", "w", "space", "s"}, {"left", "right", "up", "period", "down"}}},
}

// on returns the bindings with the preset's flight keys.
func (p Preset) on(keys input.Bindings) input.Bindings {
	keys = slices.Clone(keys)
	for i, b := range input.DefaultBindings() {
		if b.Lettered {
			continue
		}
		keys[i].Key = b.Key // the lone player's second fire key is the same in all
		if at := slices.Index(Presets[0].keys[b.Player][:], b.Key); at >= 0 {
			keys[i].Key = p.keys[b.Player][at]
		}
	}
	return keys
}

// Preset returns the index of the preset that is in use, or -1 if the flight keys are the player's own.
func (s *Settings) Preset() int {
	return slices.IndexFunc(Presets, func(p Preset) bool { return slices.Equal(p.on(s.Keys), s.Keys) })
}

// UsePreset replaces the flight keys.
func (s *Settings) UsePreset(p Preset) { s.Keys = p.on(s.Keys) }
