package objects

import "github.com/quarter/quarter/space"

// The layers of the main game. Bits 0 to 15 belong to the games that come with
// Quarter; take yours from 16 up.
const (
	Rocks space.Layer = 1 << iota
	Ships
	Saucers
	Shots // the players'
	SaucerShots
	Jumps // ships in hyperspace
	checkers
)

// Dangers is everything that can destroy a ship.
const Dangers = Rocks | Saucers | SaucerShots

// anyShipAlive reports whether a ship is flying or in hyperspace.
func anyShipAlive(t *space.Tick) bool { return t.Count(Ships|Jumps) > 0 }
