package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

var mainGame = catalog.Games()[0]

func newStore(t *testing.T, dir string) *Store {
	s := New("quarter", dir, catalog.Games())
	t.Cleanup(s.Wait)
	return s
}

// saved returns a save of a game one tick long that claims a score.
func saved(score int) *replay.Replay {
	stamp, _ := mainGame.Stamp(1, nil)
	s := session.Start(space.NewMix(), mainGame, stamp)
	s.Step(input.Held{})
	save, _ := s.Save()
	save.Score = score
	return save
}

func finished(score int) *replay.Replay {
	r := saved(score)
	r.State, r.Phase = nil, space.Lost
	return r
}

func TestATableOfTen(t *testing.T) {
	const full = "90 80 70 60 50 40 30 20 15 10"
	for _, c := range []struct {
		name, scores, want string
		timed              bool
	}{
		{"the best is first", "10 30 20", "30 20 10", false},
		{"a tie ranks lower", "10 10*", "10 10*", false},
		{"the eleventh drops off", full + " 55", "90 80 70 60 55 50 40 30 20 15", false},
		{"a marked score pushes no unmarked one off", full + " 99*", full, false},
		{"a marked score makes way for any unmarked one", "99* " + full, full, false},
		{"a marked score can push a marked one off", "90 80 70 60 50 40 30 20 15 85* 99*", "99* 90 80 70 60 50 40 30 20 15", false},
		{"the quickest time is first", "30 10 20", "10 20 30", true},
	} {
		all := Scores{{Table: "other"}}
		for word := range strings.FieldsSeq(c.scores) {
			n, _ := strconv.Atoi(strings.TrimSuffix(word, "*"))
			all = all.with(Score{Table: "t", Timed: c.timed, Score: n, Ticks: n, Marks: replay.Marks{Assisted: strings.HasSuffix(word, "*")}})
		}
		var got []string
		for _, s := range all.Table("t") {
			got = append(got, fmt.Sprint(s.Score, strings.Trim(s.Name(), "-")))
		}
		if strings.Join(got, " ") != c.want || len(all.Table("other")) != 1 {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestCopiesOfTheGameLoseNoneOfEachOthersScores(t *testing.T) {
	for range 5 {
		dir := t.TempDir()
		var copies sync.WaitGroup
		for range 5 {
			copies.Go(func() {
				s := newStore(t, dir)
				s.Sign(s.Finish(mainGame, finished(10)), "A")
				s.Finish(mainGame, finished(20))
				s.Wait()
			})
		}
		copies.Wait()
		if scores := newStore(t, dir).Scores(); len(scores) != 10 || scores[5].Initials+scores[9].Initials != "AA" {
			t.Fatalf("of 10 scores there are %+v", scores)
		}
	}
}

func TestOneGameFinishedTwiceIsTwoScores(t *testing.T) {
	s, first, second := newStore(t, t.TempDir()), finished(10), finished(20)
	second.ID = first.ID
	for _, r := range []*replay.Replay{first, second} {
		if stored, err := s.Replay(s.Finish(mainGame, r)); err != nil || stored.Score != r.Score {
			t.Errorf("the replay of %d: %v", r.Score, err)
		}
	}
}

func TestTheLastTwentyReplaysAndThoseOfHighScoresAreKept(t *testing.T) {
	s := newStore(t, t.TempDir())
	best, forgotten := s.Finish(mainGame, finished(500)), s.Finish(mainGame, finished(0))
	s.Wait()
	damaged, own := s.ReplayPath(1), filepath.Join(s.dataDir, "replays", "mine.qreplay")
	for _, path := range []string{damaged, own} {
		_ = write(path, []byte("?"))
	}
	for _, path := range []string{damaged, own, s.ReplayPath(best), s.ReplayPath(forgotten)} {
		_ = os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour))
	}
	for range recentGames {
		s.Finish(mainGame, finished(0))
	}
	if n := len(s.Recent()); n != 20 {
		t.Errorf("%d recent games", n)
	}
	for path, kept := range map[string]bool{s.ReplayPath(best): true, s.ReplayPath(forgotten): false, damaged: true, own: true} {
		if _, err := os.Stat(path); (err == nil) != kept {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAnUnreadableFileIsNamedAndKeptAndNothingNewIsLost(t *testing.T) {
	for _, c := range []struct{ file, contents, cause string }{
		{"scores.json", `{"format":"quarter scores","version":2,"data":{}}`, "newer version"},
		{"scores.json", `{"format":"quarter scores","version":1,"data":[{"ta`, "cut off"},
		{"scores.json", `{"format":"quarter scores","version":1,"data":[{"table":"\u001b[2J"}]}`, "out of range"},
		{"scores.json", `{"format":"quarter scores","version":1,"data":[{"table":"t","id":"../../x"}]}`, "hexadecimal"},
		{"scores.json", `[` + strings.Repeat("{},", 500_000), "limit"},
		{"profile.json", `{}`, "not a Quarter profile"},
		{"saves/continue.qsave", "", "empty"},
	} {
		dir := t.TempDir()
		s, path := newStore(t, dir), filepath.Join(dir, c.file)
		_ = write(path, []byte(c.contents))
		s.Sign(s.Finish(mainGame, finished(10)), "ABC")
		s.Offer(Continue, saved(30), true)
		s.Wait()
		if p := s.Problems(); len(p) != 1 || !strings.Contains(p[0].Error(), path+": ") || !strings.Contains(p[0].Error(), c.cause) {
			t.Errorf("%s: problems %v, want %q", c.file, p, c.cause)
		}
		if after, _ := os.ReadFile(path); string(after) != c.contents {
			t.Errorf("%s was changed", c.file)
		}
		s = newStore(t, dir)
		if save, _ := s.Saved(Continue); save == nil || len(s.Scores()) != 1 || s.Profile().Initials != "ABC" {
			t.Errorf("with a bad %s, something new was lost", c.file)
		}
	}
}

func FuzzScores(f *testing.F) {
	fixture, err := os.ReadFile("testdata/v1/scores.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(fixture)
	f.Add([]byte(`{"format":"quarter scores","version":1,"data":[{"table":"\u009b","ticks":-1}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		scores, err := decodeDocument[Scores]("scores", bytes.NewReader(data))
		if err != nil {
			return
		}
		for _, s := range scores.with(Score{Table: "quarter"}) {
			if shown := s.Table + s.Coin + s.Name() + s.Result(); textfile.OneLine(shown) != shown {
				t.Errorf("%q would reach a terminal", shown)
			}
		}
	})
}

func TestASiblingThatIsNoLongerNeededIsPointedOut(t *testing.T) {
	s := newStore(t, t.TempDir())
	s.Finish(mainGame, finished(10))
	s.Wait()
	data, _ := os.ReadFile(s.documentPath("scores"))
	_ = write(s.documentPath("scores.2"), data)
	if scores, p := s.Scores(), s.Problems(); len(scores) != 1 || len(p) != 1 || !strings.Contains(p[0].Error(), "scores.2.json: it is not in use") {
		t.Errorf("scores %v, problems %v", scores, p)
	}
}
