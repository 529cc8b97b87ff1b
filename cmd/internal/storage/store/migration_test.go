package store

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/legacy"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/input"
)

func oldScores(scores ...string) []byte {
	return []byte(`{"format":"quarter scores","version":1,"data":[` + strings.Join(scores, ",") + `]}`)
}

// oldScore is a line of an old table, for a game of tally.
func oldScore(r *replay.Replay, initials string) string {
	return fmt.Sprintf(`{"table":"tally","coin":"tally","seed":"1","initials":%q,"score":%d,"ticks":%d,"date":%q,"id":"%v"}`,
		initials, r.Score, r.Ticks, r.Date.Format(time.RFC3339), r.ID)
}

func oldFile(r *replay.Replay) []byte {
	old := *r
	old.Own, old.Seats, old.Begun = replay.Own{}, [2]replay.Seat{}, time.Time{}
	content, _ := replay.Encode(&old)
	return content
}

func oldPath(r *replay.Replay) string { return "replays/" + r.ID.String() + ".qreplay" }

func folderOf(named map[string][]byte) *files.Memory {
	f := &files.Memory{}
	for name, content := range named {
		_ = f.Write(name, content)
	}
	return f
}

func TestAMigrationSurvivesAKillOrAFailureAtEveryStep(t *testing.T) {
	// The fixture, less its long games.
	old := map[string][]byte{}
	for name, content := range everyFile(copyOfFixture(t, "v1.1/data")) {
		if r, err := replay.Decode(strings.NewReader(content)); err != nil || r.Ticks < 2000 && r.Coin.Name != "voyage" {
			old[name] = []byte(content)
		}
	}
	want := open(t, folderOf(old)).shown()
	for _, killed := range []bool{true, false} {
		for step, reached := 1, true; reached; step++ {
			memory, count := folderOf(old), 0
			f := &storetest.Faulty{Files: memory}
			f.FailWhen(func(string, string) bool {
				count++
				return count == step || killed && count > step
			})
			s := open(t, f)
			if reached = count >= step; !killed {
				if s.second(); s.shown() != want {
					t.Fatalf("a second after a failure at step %d it shows\n%s\nwant\n%s", step, s.shown(), want)
				}
			}
			if got := open(t, memory).shown(); got != want {
				t.Fatalf("after step %d (killed: %v) it shows\n%s\nwant\n%s", step, killed, got, want)
			}
			for name := range everyFile(memory) {
				if legacy.Owns(name) {
					t.Fatalf("after step %d, %s is still there", step, name)
				}
			}
			if !reached && step < 50 {
				t.Fatalf("there are only %d steps", step)
			}
		}
	}
}

func TestWhatAnOlderCopyWritesLaterIsPickedUpEvenInMidMigration(t *testing.T) {
	first, second := storetest.Lost(storetest.Scoring(10)), storetest.Lost(storetest.Scoring(20))
	memory := folderOf(map[string][]byte{"scores.json": oldScores(oldScore(first, "")), oldPath(first): oldFile(first)})
	f := &storetest.Faulty{Files: memory}
	f.FailWhen(func(operation, name string) bool {
		if operation == "swap" && name == "scores.json" {
			_ = memory.Write(name, oldScores(oldScore(first, "ONE"), oldScore(second, "TWO")))
		}
		return false
	})
	s := open(t, f)
	_ = memory.Write(oldPath(second), oldFile(second))
	game := storetest.Scoring(1)
	for range 3 {
		_ = memory.Write(legacy.Autosave, oldFile(storetest.Left(storetest.Score(game, 1))))
		s.Refresh()
		s.Wait()
	}
	if s.table("tally") != "TWO 20, ONE 10" || len(s.entries()) != 3 || s.library.Continue().Score != 4 {
		t.Errorf("it shows\n%s", s.shown())
	}
}

func TestOldFilesBecomeTheseGames(t *testing.T) {
	game := storetest.Scoring(10)
	save := storetest.Left(game)
	endedByEnter := storetest.Left(storetest.Score(game, 5))
	game.Step(input.Held{input.Hyperspace})
	drifting := storetest.Left(game)
	lost := storetest.Lost(game)
	edited, twin, earlier := *lost, *lost, *lost
	edited.Score = 999
	twin.Score, twin.Date = 12, lost.Date.Add(time.Hour)
	earlier.ID, earlier.Date = 1, lost.Date.AddDate(0, -1, 0)

	type folder = map[string][]byte
	for _, c := range []struct {
		name      string
		old       folder
		table     string
		history   int
		continues bool
	}{
		{"a score and its replay", folder{"scores.json": oldScores(oldScore(lost, "aBc")), oldPath(lost): oldFile(lost)}, "ABC 15", 1, false},
		{"a score alone", folder{"scores.json": oldScores(oldScore(lost, "ABC"))}, "ABC? 15", 1, false},
		{"a replay alone, which may be a friend's", folder{oldPath(lost): oldFile(lost)}, "", 0, false},
		{"an edited score", folder{"scores.json": oldScores(oldScore(&edited, "ABC")), oldPath(lost): oldFile(lost)}, "ABC 15", 1, false},
		{"an edited score and replay", folder{"scores.json": oldScores(oldScore(&edited, "ABC")), oldPath(lost): oldFile(&edited)}, "ABC? 999", 1, false},
		{"a score with its twin's replay", folder{"scores.json": oldScores(oldScore(lost, "A"), oldScore(&twin, "B")), oldPath(lost): oldFile(lost)}, "A 15, B? 12", 2, false},
		{"equal scores in two files", folder{"scores.json": oldScores(oldScore(lost, "NEW")), "scores.2.json": oldScores(oldScore(&earlier, "OLD"))}, "OLD? 15, NEW? 15", 2, false},
		{"a save and its replay", folder{"saves/kept.2.qsave": oldFile(save), oldPath(save): oldFile(save)}, "", 1, true},
		{"a save whose last wreck drifts", folder{legacy.Autosave: oldFile(drifting)}, "--- 15", 1, false},
		{"a save of a game that its player ended", folder{
			legacy.Autosave: oldFile(save), "scores.json": oldScores(oldScore(endedByEnter, "ABC")), oldPath(save): oldFile(endedByEnter),
		}, "ABC 15", 1, false},
	} {
		restored := open(t, &files.Memory{})
		restore(t, restored, storetest.Zip(c.old))
		for _, s := range []*Store{open(t, folderOf(c.old)), restored} {
			if s.table("tally") != c.table || len(s.library.History()) != c.history || (s.library.Continue() != nil) != c.continues {
				t.Errorf("%s: it shows\n%s", c.name, s.shown())
			}
		}
	}
}

func TestAWrongOldScoreCostsOnlyItself(t *testing.T) {
	s := open(t, folderOf(map[string][]byte{"scores.json": oldScores(`{"table":"t","score":1,"id":"1"}`, `{"table":"t","score":-1,"id":"2"}`)}))
	if p := s.Problems(); s.table("t") != "---? 1" || !strings.Contains(fmt.Sprint(p), "game 2 has") {
		t.Errorf("the table is %s, and the problems %v", s.table("t"), p)
	}
}

func TestAPlayersOwnFilesAreLeftAlone(t *testing.T) {
	f := copyOfFixture(t, "v1")
	own := []string{"replays/mine.qreplay", "scores-of-mine.json", "scores.out.json", "records/notes.txt", "history/notes.json"}
	for _, name := range own {
		_ = f.Write(name, []byte("?"))
	}
	s := open(t, f)
	for _, name := range append(own, "saves/duel.qsave") {
		if _, err := os.Stat(f.Path(name)); err != nil || s.Problems() != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
