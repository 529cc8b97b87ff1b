package objects

import "github.com/quarter/quarter/space"

// Size is how big a rock, a saucer or an explosion is.
type Size int8

// The sizes. Saucers are Small or Large.
const (
	Small Size = iota
	Medium
	Large
)

func (s Size) String() string { return [...]string{"small", "medium", "large"}[s] }

func (s *Size) state(state space.State) { space.Int(state, "size", s, Small, Large) }
