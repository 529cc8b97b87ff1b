package store

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

func scoresText(scores ...string) []byte {
	return []byte(`{"format":"quarter scores","version":1,"data":[` + strings.Join(scores, ",") + `]}`)
}

func TestAWrongScoreCostsOnlyItself(t *testing.T) {
	f := &files.Memory{}
	_ = f.Write("scores.json", scoresText(`{"table":"t","score":1,"initials":"aBc","id":"1"}`, `{"table":"t","score":-1,"id":"2"}`))
	s := open(t, f)
	if scores, p := s.Scores().List(), s.Problems(); len(scores) != 1 || scores[0].Initials != "ABC" || !strings.Contains(fmt.Sprint(p), "score 2 has") {
		t.Errorf("scores %+v, problems %v", scores, p)
	}
}

func TestScoresEarnedInAStandInAreMerged(t *testing.T) {
	f := &files.Memory{}
	_ = f.Write("scores.json", []byte("?"))
	s := open(t, f)
	s.play(10)
	s.Wait()
	_ = f.Write("scores.json", scoresText(`{"table":"quarter","score":20,"id":"1"}`))
	s = open(t, f)
	if n := len(s.Scores().List()); n != 2 || s.Problems() != nil {
		t.Errorf("with the file mended there are %d scores", n)
	}
	s.play(30)
	s.Wait()
	if n := len(open(t, f).Scores().List()); n != 3 || exists(f, "scores.2.json") {
		t.Errorf("after the next game there are %d scores, or still two files", n)
	}
}

// daily returns files with a full table for each of that many days.
func daily(t testing.TB, days int) files.Files {
	var scores []keep.Score
	for i := range days * keep.TableSize {
		scores = append(scores, keep.Score{Table: fmt.Sprint("sprint ", i/keep.TableSize), Timed: true, Ticks: 2000 + i%keep.TableSize, ID: replay.Hex(i)})
	}
	s := New(&files.Memory{}, games)
	current, err := s.archive(scores)
	if err = cmp.Or(err, scoresFile.write(s, "scores.json", current)); err != nil {
		t.Fatal(err)
	}
	return s.files
}

func TestNoScoreIsRefusedHoweverManyThereAre(t *testing.T) {
	const days = 4000 // more scores than one file may hold, with scores.json full
	f := daily(t, days)
	s := open(t, f)
	s.Sign("sprint 0", 3, "OLD")
	s.play(10)
	mustClose(t, s)
	s = open(t, f)
	if n := len(s.Scores().List()); n != days*keep.TableSize+1 || s.Scores().Table("sprint 0")[3].Initials != "OLD" || s.Problems() != nil {
		t.Errorf("%d scores, and the oldest table is %+v", n, s.Scores().Table("sprint 0"))
	}
}

// BenchmarkGameOverAfterTenYears is the part of a frame that goes on storing a
// game, and on listing the tables, with ten sprints a day in them.
func BenchmarkGameOverAfterTenYears(b *testing.B) {
	s, worst := open(b, daily(b, 3653)), time.Duration(0)
	for b.Loop() {
		r, start := ended(saved(10)), time.Now()
		s.Sign("quarter", s.finish(r), "A")
		s.Scores().Names()
		worst = max(worst, time.Since(start))
		s.Wait()
	}
	b.ReportMetric(worst.Seconds()*60, "worst-frames")
}

func FuzzScores(f *testing.F) {
	fixture, err := os.ReadFile("testdata/v1/scores.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(fixture)
	f.Add(scoresText(`{"table":"\u009b","ticks":-1}`, `{"table":"t","initials":"\u001b[m"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		memory := &files.Memory{}
		_ = memory.Write("scores.json", data)
		s := open(t, memory)
		s.play(10)
		for _, score := range s.Scores().List() {
			if shown := score.Table + score.Coin + score.Name() + score.Result(); textfile.OneLine(shown) != shown {
				t.Errorf("%q would reach a terminal", shown)
			}
		}
	})
}
