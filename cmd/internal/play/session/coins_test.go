package session

import (
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// odd is a game with a score and no ships, which is won on tick 100.
type odd struct {
	space.Coin
	drop space.Object // a coin to drop in on tick 10
}

func (o *odd) Update(t *space.Tick, tx *space.Transaction) {
	switch {
	case o.ID() == 0:
		o.Start(t, tx)
		tx.Add(o)
	case t.Now() == 10 && o.drop != nil:
		tx.Add(o.drop)
	case t.Now() == 100:
		t.Emit(space.Event{Kind: space.GameWon})
	}
}

func (*odd) Report(s *space.Status) { s.Players[0] = space.Tally{InGame: true, Score: 5} }

func oddGame(drop func() space.Object) game.Game {
	return game.Game{Name: "odd", Coin: func(c space.Coin) space.Object { return &odd{Coin: c, drop: drop()} }}
}

func TestAGameThatCountsNoShipsIsNotPlayedOut(t *testing.T) {
	s := Start(space.NewMix(), oddGame(func() space.Object { return nil }), space.Stamp{Name: "odd", Rules: 1})
	s.Step(input.Held{})
	if over := s.PlayOut(); over || s.Ticks() != 1 {
		t.Errorf("it was played on to tick %d", s.Ticks())
	}
}
