package store

import (
	"maps"
	"reflect"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/space"
)

var march = time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)

func run(id replay.Hex, ticks int) keep.Run {
	return keep.Run{
		ID: id, Date: march, Table: "quarter", Coin: "quarter", Ticks: ticks, Phase: space.Lost,
		Counts: map[space.EventKind]int{"fire": 300, "hit": 200, "rock-broken": 190, "ship-lost": 4},
	}
}

func history(t testing.TB, f files.Files) keep.History {
	s := open(t, f)
	h, err := s.History(s.Scores().List())
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestTwoCopiesKeepEachOthersMedalsAndGames(t *testing.T) {
	f := &files.Memory{}
	a, b := open(t, f), open(t, f)
	continued := run(1, 900)
	continued.Date = march.AddDate(0, 1, 0)
	a.Record(run(1, 100))
	b.Record(run(2, 100))
	b.Record(continued)
	a.Award(keep.Medals{"both": {Best: 9, Won: continued.Date}, "a": {Best: 1}})
	b.Award(keep.Medals{"both": {Best: 5, Won: march}, "b": {Best: 2}})
	mustClose(t, a)
	mustClose(t, b)

	for range 2 { // and again, with a copy of each file merged in
		if got := history(t, f); !reflect.DeepEqual(got, keep.History{run(2, 100), continued}) {
			t.Errorf("the history is %+v", got)
		}
		if got := open(t, f).Medals(); !maps.Equal(got, keep.Medals{"both": {Best: 9, Won: march}, "a": {Best: 1}, "b": {Best: 2}}) {
			t.Errorf("the medals are %+v", got)
		}
		for _, name := range []string{"medals", "history/2026-03", "history/2026-04"} {
			data, _ := f.Read(name+".json", maxDocument)
			_ = f.Write(name+".2.json", data)
		}
	}
}

func TestAFullMonthGoesOnInAnotherPart(t *testing.T) {
	f := &files.Memory{}
	s := open(t, f)
	var runs []keep.Run
	for id := range replay.Hex(mostRuns) {
		runs = append(runs, run(id, 100))
	}
	_ = monthOf(runs[0], 1).write(s, "history/2026-03.json", runs)
	s.Record(run(mostRuns, 100))
	mustClose(t, s)
	if got := len(history(t, f)); got != mostRuns+1 || !exists(f, "history/2026-03-part2.json") {
		t.Errorf("there are %d games", got)
	}
}

func TestADamagedMonthIsLeftAsItIs(t *testing.T) {
	for _, damaged := range []string{`{"format": "quarter hist`, `{"format": "quarter history", "version": 1, "data": [{"coin": "quarter", "ticks": -1}]}`} {
		f := &files.Memory{}
		_ = f.Write("history/2026-03.json", []byte(damaged))
		s := open(t, f)
		s.Record(run(1, 100))
		mustClose(t, s)
		left, _ := f.Read("history/2026-03.json", maxDocument)
		if string(left) != damaged || len(history(t, f)) != 1 || len(s.Problems()) != 1 {
			t.Errorf("%s became %s", damaged, left)
		}
	}
}

func TestAScoreFromBeforeTheHistoryStaysInItWhenItDropsOffItsTable(t *testing.T) {
	f := &files.Memory{}
	s := open(t, f)
	for score := range keep.TableSize + 1 {
		s.play(score + 1)
	}
	mustClose(t, s)
	if got := len(history(t, f)); got != keep.TableSize+1 {
		t.Errorf("there are %d games", got)
	}
}

// BenchmarkTenYears has twenty games a day. Neither figure is spent in a frame.
func BenchmarkTenYears(b *testing.B) {
	const months, inMonth = 120, 610
	s := open(b, &files.Memory{})
	for month := range months {
		runs := make([]keep.Run, inMonth)
		for i := range runs {
			runs[i] = run(replay.NewID(), 9000)
			runs[i].Date = march.AddDate(0, -month, i%28)
		}
		file := monthOf(runs[0], 1)
		_ = file.write(s, file.name+documentExt, runs)
	}
	b.Run("record", func(b *testing.B) {
		for b.Loop() {
			s.Record(run(1, 100))
			s.Wait()
		}
	})
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			if h, err := s.History(nil); err != nil || len(h) < months*inMonth {
				b.Fatal(len(h), err)
			}
		}
	})
}
