package space

import "github.com/quarter/quarter/input"

// Status is a game's scoreboard. The mix keeps none of it: it asks the objects.
type Status struct {
	Wave    int
	Players [input.Players]Tally
}

// Tally is one player's line on the scoreboard.
type Tally struct {
	InGame      bool // false if the game has no such player
	Score       int
	Ships       int // including the one in play
	Shots, Hits int
}

// Reporter is an object that knows part of the Status.
type Reporter interface {
	Report(*Status)
}

// Status returns the scoreboard as it stands.
func (m *Mix) Status() Status {
	m.status = Status{} // a field, because a local would escape to the heap
	for _, o := range m.objects {
		if r, ok := o.(Reporter); ok {
			r.Report(&m.status)
		}
	}
	return m.status
}
