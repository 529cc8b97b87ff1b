package catalog

import "github.com/quarter/quarter/space/game"

type (
	// Game describes a coin to the cabinet.
	Game = game.Game
	// Seats says who plays a game.
	Seats = game.Seats
	// Ranking says how a table of scores is ordered.
	Ranking = game.Ranking
	// Option is a question that is settled before a game starts.
	Option = game.Option
	// Choice is one answer to an Option.
	Choice = game.Choice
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
