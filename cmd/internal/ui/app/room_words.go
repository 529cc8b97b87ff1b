package app

import (
	"bytes"

	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
	"github.com/quarter/quarter/input"
)

// A game knows nothing of the network, so it speaks as if both players sat at
// one keyboard. These are the ways in which it does.
var (
	seatWords         = [...][]byte{[]byte("PLAYER 1"), []byte("PLAYER 2")}
	firstPlayersKeys  = []byte("1:  {")
	secondPlayersKeys = []byte("2:  {")
)

// seatNames is what a game is to call each seat, or "" to leave that to the game.
type seatNames [input.Players]string

// rewording returns what fits a game's words to players at two computers, or nil if that is not what is on.
func (l *launcher) rewording() func(line []byte) []byte {
	v := l.together.visit
	inMatch := v != nil && v.bout != nil && v.bout.match != nil
	if !inMatch && (l.flow == flow.Title || !l.session.Shared()) {
		return nil
	}
	s := l.keeper.Session()
	names := seatNames{s.Seats[0].Name, s.Seats[1].Name}
	if !inMatch {
		names[input.Players-s.Own] = "COMPUTER"
	}
	return names.reword
}

// reword leaves one line of keys, since either set flies the player's own ship,
// and calls the players by their initials.
func (names seatNames) reword(line []byte) []byte {
	switch {
	case bytes.HasPrefix(line, firstPlayersKeys):
		return line[len(firstPlayersKeys)-len("{"):]
	case bytes.HasPrefix(line, secondPlayersKeys):
		return nil
	}
	for seat, word := range seatWords {
		if names[seat] != "" && bytes.Contains(line, word) {
			line = bytes.ReplaceAll(line, word, []byte(names[seat]))
		}
	}
	return line
}
