package store

import (
	"cmp"
	"fmt"
	"os"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/document"
	"github.com/quarter/quarter/cmd/internal/storage/files"
)

func copyOfFixture(t testing.TB, folder string) files.Files {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/"+folder)); err != nil {
		t.Fatal(err)
	}
	return disk.New("", dir)
}

func openFixture(t testing.TB, folder string) *Store { return open(t, copyOfFixture(t, folder)) }

// checkOldLines fails unless every line of an old file of scores or history is an entry, with every value that it had.
func checkOldLines(t *testing.T, s *Store, kind, path string) {
	t.Helper()
	content, _ := os.ReadFile("testdata/" + path)
	lines, err := document.Decode[[]keep.OldGame](kind, content)
	if err != nil || len(lines) == 0 {
		t.Fatal(path, err)
	}
	for _, want := range lines {
		found := s.library.Entries(func(e *keep.Entry) bool { return e.ID == want.ID && e.Counted })
		if len(found) != 1 {
			t.Fatalf("%+v has %d entries", want, len(found))
		}
		e := found[0]
		got := keep.OldGame{
			ID: e.ID, Date: e.Date, Table: e.Table, Coin: e.Coin.Name, Seed: e.Coin.Seed, Score: e.Score, Wave: e.Wave, Ticks: e.Ticks, Marks: e.Marks,
		}
		if kind == "scores" {
			got.Timed, got.Initials = e.Timed, e.Initials
		} else {
			got.Phase, got.Counts = e.Phase, e.Own.Counts
		}
		if fmt.Sprint(got) != fmt.Sprint(want) || kind == "scores" && s.library.Place(e) != 1 {
			t.Errorf("%s:\n got %+v\nwant %+v", path, got, want)
		}
		if r, err := s.Replay(e.Record); err != nil || resume(t, r).Score() != want.Score {
			t.Errorf("the replay of %+v: %v", want, err)
		}
	}
}

// testdata/v1 is a player's folder as the first release wrote it. Never change
// it: every later release must open all of it. A new format gets a new folder.
func TestEverythingThatVersion1StoredOpensWhole(t *testing.T) {
	s := open(t, openFixture(t, "v1").files)
	if c := s.Settings(); c.Volume != 40 || c.Colours != "amber" || !c.HoldToFire || c.WindowWidth != 1280 || c.Keys.Key("player1.fire") != "l" {
		t.Errorf("settings: %+v", c)
	}
	if p := s.library.Profile(); p.Initials != "ABC" || !p.HasPassed("school", "turn") {
		t.Errorf("profile: %+v", p)
	}
	checkOldLines(t, s, "scores", "v1/scores.json")
	restored := open(t, &files.Memory{})
	if restore(t, restored, pack(t, New(copyOfFixture(t, "v1"), games))); restored.shown() != s.shown() {
		t.Errorf("its backup gives\n%s", restored.shown())
	}
	for _, coin := range []string{"quarter", "school", "duel", "sprint", "coop", "flight"} {
		file, _ := s.files.Read("saves/"+coin+".qsave", replay.MaxFile)
		with := open(t, folderOf(map[string][]byte{"saves/slot1.qsave": file}))
		saves := with.library.InSlot(1)
		if len(saves) != 1 {
			t.Fatalf("the save of %s cannot be read: %v", coin, with.Problems())
		}
		save, err := with.Replay(saves[0].Record)
		if err = cmp.Or(err, playOn(save)); err != nil {
			t.Errorf("%s does not go on as it would have: %v", coin, err)
		}
	}
	if problems := s.Problems(); problems != nil {
		t.Error(problems)
	}
}
