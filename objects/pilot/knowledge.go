package pilot

import "github.com/quarter/quarter/space"

// Knowledge is what a practised player knows of a game. The rest can be seen:
// whatever strikes the ship, or is struck by it, is taken for a danger.
type Knowledge struct {
	Ships, Shots space.Layer // the players'
	Handling     Handling    // of a ship that is not Handled
	Judge        func(space.Object) Target
}

// Handling is how a ship flies and shoots, in pixels, ticks and radians.
type Handling struct {
	Turn, Thrust, Drag          float64 // each tick; Drag multiplies the speed
	ShotSpeed, ShotLife, Muzzle float64
	Gravity                     float64 // towards the centre, at a distance of 1
	StandOff                    float64 // it closes in until a shot would take this share of its life
	Wobble                      float64 // even the best aim wanders this much
	LookAhead                   int     // ticks
}

// Handled is a ship that handles in a way of its own.
type Handled interface {
	Handling() Handling
}

// Target is what the pilot makes of an object.
type Target struct {
	Worth    float64 // the ticks of turning that it is worth; 0 if it is not to be shot
	Splits   bool    // a hit leaves pieces in its place
	Shot     bool    // it is small and quick, so a poor pilot notices it late
	Harmless bool    // it may be touched
}
