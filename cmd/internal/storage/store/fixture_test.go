package store

import (
	"os"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
)

// testdata/v1 is a player's folder as the first release wrote it. Never change
// it: every later release must open all of it. A new format gets a new folder.
func TestEverythingThatVersion1StoredOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	s := newStore(t, dir)
	if c := s.Settings(); c.Volume != 40 || c.Colours != "amber" || !c.HoldToFire || c.WindowWidth != 1280 || c.Keys.Key("player1.fire") != "l" {
		t.Errorf("settings: %+v", c)
	}
	if p := s.Profile(); p.Initials != "ABC" || !p.HasPassed("school", "turn") {
		t.Errorf("profile: %+v", p)
	}
	scores := s.Scores()
	if want := []string{"quarter", "duel level=1", "sprint 20261225", "coop"}; !slices.Equal(scores.Tables(), want) {
		t.Errorf("tables %q, want %q", scores.Tables(), want)
	}
	for _, score := range scores {
		r, err := s.Replay(score.ID)
		if err == nil {
			_, err = session.OpenTape(s.games, r)
		}
		if err != nil || r.Score != score.Score || r.Marks != score.Marks || score.Initials != "ABC" {
			t.Errorf("%+v: %v", score, err)
		}
	}
	for _, coin := range []Place{"quarter", "school", "duel", "sprint", "coop", "flight"} {
		save, _ := s.Saved(coin)
		if save == nil {
			t.Fatalf("the save of %s: %v", coin, s.Problems())
		}
		game, _ := session.Load(s.games, save)
		for range 1000 {
			game.Step(input.Held{input.Left})
		}
		if _, err := session.OpenTape(s.games, game.Replay()); err != nil {
			t.Errorf("%s does not go on as it would have: %v", coin, err)
		}
	}
	if problems := s.Problems(); problems != nil {
		t.Error(problems)
	}
}
