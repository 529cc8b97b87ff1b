// Package game is all that a cabinet knows of a game: how to start it, how it
// is ranked, what it sounds like, how the computer flies it and what its things
// are called.
//
// Only the coin, the rules and the options decide how a game plays. The rest of
// a description is outside the hash, and may change without harming a replay.
package game
