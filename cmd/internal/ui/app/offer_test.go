package app

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

func TestAnOfferedCanBeWatchedAndThenGoneOnFrom(t *testing.T) {
	friend := launch(t, Config{})
	friend.score()
	save := friend.session().Save()
	tape, err := session.NewTape(catalog.Games(), save)
	if err != nil {
		t.Fatal(err)
	}
	d := launch(t, Config{Offer: &Offered{"friend.qsave", tape}})
	d.choose("Watch it")
	d.wantScreen("replay")
	d.keys("escape")
	d.choose("Go on from it")
	d.wantScreen("paused")
	if got := d.session().Replay(); got.Hash != save.Hash || !got.Marks.Reloaded || got.ID == save.ID {
		t.Errorf("the game is %+v, from %+v", got.Header, save.Header)
	}
}

func TestEarlierRulesLastTheWholeRunForTheirCoinAlone(t *testing.T) {
	old, other := catalog.Games()[0], catalog.Games()[0]
	old.Name, old.Rules, other.Name, other.Rules = "old", 2, "other", 2
	d := launch(t, Config{Games: []game.Game{old, other}, Coin: "old", Rules: 1})
	if got := d.session().Stamp.Rules; got != 1 {
		t.Errorf("the first game has rules %d", got)
	}
	for _, c := range []struct {
		game game.Game
		want int
	}{{other, 2}, {old, 1}} {
		d.newGame(c.game, nil)
		if got := d.session().Stamp.Rules; got != c.want {
			t.Errorf("%s has rules %d, want %d", c.game.Name, got, c.want)
		}
	}
}
