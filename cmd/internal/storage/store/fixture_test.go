package store

import (
	"os"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/replay"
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
	s := open(t, disk.New("", dir))
	if c := s.Settings(); c.Volume != 40 || c.Colours != "amber" || !c.HoldToFire || c.WindowWidth != 1280 || c.Keys.Key("player1.fire") != "l" {
		t.Errorf("settings: %+v", c)
	}
	if p := s.Profile(); p.Initials != "ABC" || !p.HasPassed("school", "turn") {
		t.Errorf("profile: %+v", p)
	}
	scores := s.Scores()
	if want := []string{"quarter", "duel level=1", "sprint 20261225", "coop"}; !slices.Equal(scores.Names(), want) {
		t.Errorf("tables %q, want %q", scores.Names(), want)
	}
	for _, score := range scores.List() {
		r, err := s.Replay(score.ID)
		if err == nil {
			_, err = session.OpenTape(s.games, r)
		}
		if err != nil || r.Score != score.Score || r.Marks != score.Marks || score.Initials != "ABC" {
			t.Errorf("%+v: %v", score, err)
		}
	}
	for _, coin := range []string{"quarter", "school", "duel", "sprint", "coop", "flight"} {
		file, _ := s.files.Read("saves/"+coin+saveExt, replay.MaxFile)
		_ = s.files.Write("saves/slot1"+saveExt, file)
		save := open(t, s.files).Saves()["slot1"]
		if save == nil {
			t.Fatalf("the save of %s cannot be read", coin)
		}
		game, err := session.Load(s.games, save)
		if err != nil {
			t.Fatalf("the save of %s: %v", coin, err)
		}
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
