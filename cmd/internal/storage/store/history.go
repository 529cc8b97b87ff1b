package store

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// The history is a file for each month, so a game costs as little to record in
// the tenth year as in the first. A month with more than mostRuns goes on in
// another part, so none is ever refused. Only the records screen reads them all.
const (
	historyFolder = "history"
	mostRuns      = 5000
)

var errFull = errors.New("the part is full")

func historyFile(stem string) document[[]keep.Run] {
	return document[[]keep.Run]{historyFolder + "/" + stem, mergeRuns}
}

func monthOf(r keep.Run, part int) document[[]keep.Run] {
	stem := r.Date.UTC().Format("2006-01")
	if part > 1 {
		stem += fmt.Sprint("-part", part)
	}
	return historyFile(stem)
}

// mergeRuns leaves out only the runs that are wrong.
func mergeRuns(all, more []keep.Run) (_ []keep.Run, err error) {
	for i, r := range more {
		if r.Coin == "" || !inRange(r) {
			err = cmp.Or(err, fmt.Errorf("game %d has a value out of range, and is passed over", i+1))
			continue
		}
		all = append(all, r)
	}
	return all, err
}

// inRange reports whether a run's names can be shown, and its figures added up without overflow.
func inRange(r keep.Run) bool {
	name, least, most := r.Table+r.Coin, min(r.Score, r.Wave, r.Ticks), max(r.Score, r.Wave, r.Ticks)
	for _, n := range r.Counts {
		least, most = min(least, n), max(most, n)
	}
	return len(name) <= maxTableName && textfile.OneLine(name) == name && least >= 0 && most <= math.MaxInt32
}

// Record adds a game to the history, or brings it up to date.
func (s *Store) Record(r keep.Run) {
	s.mu.Lock()
	s.recorded = append(s.recorded, r)
	s.mu.Unlock()
	s.queue.add(&job{lane: historyLane, rescue: func() error { return monthOf(r, 1).rescue(s, []keep.Run{r}) }, do: func() error {
		err := errFull
		for part := 1; errors.Is(err, errFull); part++ {
			err = monthOf(r, part).change(s, func(stored []keep.Run) ([]keep.Run, error) {
				if len(stored) >= mostRuns {
					return nil, errFull
				}
				return keep.HistoryOf(stored, []keep.Run{r}), nil
			})
		}
		return err
	}})
}

// History reads every game that has been played, with those that only have a
// score. Any goroutine may call it, and no frame should. After an error it
// still returns all that it could read.
func (s *Store) History(scores []keep.Score) (keep.History, error) {
	s.mu.Lock()
	lists := [][]keep.Run{slices.Clone(s.recorded), nil}
	s.mu.Unlock()
	for _, score := range scores {
		lists[1] = append(lists[1], score.Run())
	}
	stems, err := s.standIns(historyFolder, documentExt)
	for stem := range stems {
		runs, _, _, failure := historyFile(stem).read(s)
		lists, err = append(lists, runs), cmp.Or(err, failure)
	}
	return keep.HistoryOf(lists...), err
}
