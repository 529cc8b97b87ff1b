package catalog

import "github.com/quarter/quarter/space/game"

// The types that describe a game. Package game has their documentation.
type (
	Game    = game.Game    // describes a coin to the cabinet
	Seats   = game.Seats   // says who plays
	Ranking = game.Ranking // orders a table of scores
	Option  = game.Option  // is a question before a game
	Choice  = game.Choice  // is one answer to it
)

// The ways to play, and the rankings.
const (
	Alone    = game.Alone
	Partners = game.Partners
	Rivals   = game.Rivals

	ByScore  = game.ByScore
	ByTime   = game.ByTime
	Unranked = game.Unranked
)

// Find returns the game with a name.
func Find(games []Game, name string) (Game, error) { return game.Find(games, name) }
