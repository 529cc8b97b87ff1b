package objects

import (
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestTheKeeperCountsItsOwnPlayer(t *testing.T) {
	points := func(n int) space.Event { return space.Event{Kind: Scored, Value: n} }
	for _, c := range []struct {
		name  string
		heard []space.Event
		want  space.Tally
	}{
		{"points add up", []space.Event{points(20), points(50)}, space.Tally{Score: 70, Ships: 4}},
		{"10,000 earns a ship", []space.Event{points(9990), points(10), points(10)}, space.Tally{Score: 10_010, Ships: 5}},
		{"the score does not roll over", []space.Event{points(100_000)}, space.Tally{Score: 100_000, Ships: 14}},
		{"a lost ship is gone", []space.Event{{Kind: ShipLost}}, space.Tally{Ships: 3}},
		{"shots and hits", []space.Event{{Kind: Fired}, {Kind: Fired}, {Kind: ShotHit}}, space.Tally{Ships: 4, Shots: 2, Hits: 1}},
		{"the other player's doings", []space.Event{{Kind: ShipLost, Player: 1}, {Kind: Scored, Player: 1, Value: 20}}, space.Tally{Ships: 4}},
	} {
		r, keeper := spacetest.New(), NewScoreKeeper(0, 4)
		r.Emit(c.heard...)
		if tx := r.Update(keeper); !tx.Empty() || keeper.tally != c.want {
			t.Errorf("%s: %+v, want %+v", c.name, keeper.tally, c.want)
		}
	}
}

func TestTwoShotsOnOneRockScoreOnce(t *testing.T) {
	r := spacetest.New(NewScoreKeeper(0, 4), rockAt(Small, 540, 384), shotFrom(newShip()), shotFrom(newShip()))
	if r.Run(3); r.Status().Players[0].Score != 100 || len(spacetest.Of[*Missile](r.Objects())) != 1 {
		t.Errorf("status %+v, objects %v", r.Status(), spacetest.Kinds(r.Objects()))
	}
}
