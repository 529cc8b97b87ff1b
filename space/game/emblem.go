package game

import "github.com/quarter/quarter/space"

var emblem = [...]space.Point{{X: 14}, {X: -10, Y: 8}, {X: -6, Y: 3}, {X: -6, Y: -3}, {X: -10, Y: -8}}

// Emblem returns the outline of Quarter's ship, pointing right. It is also the
// cabinet's pointer and its icon.
func Emblem() [5]space.Point { return emblem }
