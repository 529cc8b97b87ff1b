package screens

import "bytes"

// A game knows nothing of the network, so it speaks as if both players sat at
// one keyboard. These are the ways in which it does.
var (
	seatWords         = [...][]byte{[]byte("PLAYER 1"), []byte("PLAYER 2")}
	firstPlayersKeys  = []byte("1:  {")
	secondPlayersKeys = []byte("2:  {")
)

// rewording returns what fits a game's words to the room, or nil if no game for two is on in one.
func (t *together) rewording() func(line []byte) []byte {
	if t.visit == nil || t.visit.bout == nil || t.visit.bout.match == nil {
		return nil
	}
	return t.visit.reword
}

// reword leaves one line of keys, since either set flies the player's own ship,
// and calls the players by their initials.
func (v *visit) reword(line []byte) []byte {
	switch {
	case bytes.HasPrefix(line, firstPlayersKeys):
		return line[len(firstPlayersKeys)-len("{"):]
	case bytes.HasPrefix(line, secondPlayersKeys):
		return nil
	}
	for seat, word := range seatWords {
		if name := v.callOf(seat); name != "" && bytes.Contains(line, word) {
			line = bytes.ReplaceAll(line, word, []byte(name))
		}
	}
	return line
}

// callOf returns what a game is to call a seat, or "" to leave that to the game.
func (v *visit) callOf(seat int) string {
	if v.bout.alone && seat != v.bout.seat {
		return "COMPUTER"
	}
	return v.room().Players[seat].Name
}
