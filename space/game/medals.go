package game

import "github.com/quarter/quarter/space"

// Medal is a feat of skill, to be done within one game. A cabinet gives none
// for a game that is marked, as one is when the computer or an assist has helped.
type Medal struct {
	// Name is what the medal is stored under, so it must never change. Begin it
	// with the game's: "duel/comeback". Games that list the same name share the medal.
	Name string
	// Title is a word or two, and How a sentence that tells the player what to do.
	Title, How string
	// Goal is the progress that wins it; 0 means 1. The player sees how near they have come.
	Goal int
	// Judge returns a judge for a new game.
	Judge func() Judge
}

// Judge hears each event of one game, from its coin on, with the mix as that
// tick left it, and returns the progress towards a medal. Only the highest
// answer counts, so it may return 0 for an event that it does not care about.
//
// It must not change the mix. What it remembers needs no saving: a game that
// is loaded is heard again from the start.
type Judge func(e space.Event, mix *space.Mix) (progress int)

// Figure is a kind of event that is counted over all of a player's games.
type Figure struct {
	Kind  space.EventKind
	Label string // such as "rocks broken"
}
