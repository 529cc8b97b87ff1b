// Package flow is where the program stands: one value and one table.
package flow

// State is where the program stands. It begins at Title.
type State string

// The states.
const (
	Title   State = "title"
	Playing State = "playing"
	Won     State = "won"
	Lost    State = "lost"
)

// Action is something that may move it on.
type Action string

// The actions.
const (
	Start Action = "start"
	Load  Action = "load"
	Win   Action = "win"
	Lose  Action = "lose"
	Leave Action = "leave"
)

var table = map[State]map[Action]State{
	Title:   {Start: Playing, Load: Playing, Leave: Title},
	Playing: {Start: Playing, Load: Playing, Leave: Title, Win: Won, Lose: Lost},
	Won:     {Start: Playing, Load: Playing, Leave: Title},
	Lost:    {Start: Playing, Load: Playing, Leave: Title},
}

// After returns the state that an action leads to. If the table has no such
// move, it returns s and false.
func (s State) After(a Action) (State, bool) {
	if next, ok := table[s][a]; ok {
		return next, true
	}
	return s, false
}
