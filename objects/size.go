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

// point makes the outlines in this package short enough to read.
func point(x, y float64) space.Point { return space.Point{X: x, Y: y} }
