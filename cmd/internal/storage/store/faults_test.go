package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/space"
)

// faulty is files whose operations fail when fails says so.
type faulty struct {
	*files.Memory
	mu    sync.Mutex
	count int
	fails func(count int, operation, name string) bool
}

func (f *faulty) failWhen(fails func(count int, operation, name string) bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.count, f.fails = 0, fails
}

func (f *faulty) fault(operation, name string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.count++
	if f.fails != nil && f.fails(f.count, operation, name) {
		return fmt.Errorf("%s: the %s failed", name, operation)
	}
	return nil
}

func (f *faulty) Read(name string, limit int) ([]byte, error) {
	if err := f.fault("read", name); err != nil {
		return nil, err
	}
	return f.Memory.Read(name, limit)
}

func (f *faulty) Write(name string, data []byte) error {
	if err := f.fault("write", name); err != nil {
		return err
	}
	return f.Memory.Write(name, data)
}

func (f *faulty) Remove(name string) error {
	if err := f.fault("remove", name); err != nil {
		return err
	}
	return f.Memory.Remove(name)
}

func (f *faulty) List(folder string) ([]files.Entry, error) {
	if err := f.fault("list", folder); err != nil {
		return nil, err
	}
	return f.Memory.List(folder)
}

func (f *faulty) Lock() (func(), error) {
	if err := f.fault("lock", "lock"); err != nil {
		return nil, err
	}
	return f.Memory.Lock()
}

// has reports whether a game is among the saves, or has its score and its replay.
func (s *Store) has(game *replay.Replay) bool {
	for _, save := range s.Saves() {
		if save.Extends(game) {
			return true
		}
	}
	r, err := s.Replay(game.ID)
	return err == nil && r.Phase != space.Playing && s.Rank("quarter", game.ID) > 0
}

// evening is a player's files with three games in them, and then all that the store can be asked to do.
type evening struct {
	files  *faulty
	store  *Store
	before [3]*replay.Replay // in Undo, in Continue and in a slot
	later  *replay.Replay
}

func newEvening(t *testing.T, fails func(int, string, string) bool) *evening {
	e := &evening{files: &faulty{Memory: &files.Memory{}}, before: [...]*replay.Replay{saved(10), saved(20), saved(30)}, later: saved(40)}
	s := open(t, e.files)
	s.leave(e.before[0])
	s.leave(e.before[1])
	s.Put("slot1", e.before[2], nil)
	s.play(99)
	s.Award(keep.Medals{"old": {Best: 1}})
	s.Record(run(1, 100))
	mustClose(t, s)

	e.files.failWhen(fails)
	s = open(t, e.files)
	for _, do := range []func(){
		func() { s.leave(e.later) },
		func() { s.KeepReplay(e.later) },
		func() { s.Sign("quarter", s.finish(ended(e.before[1])), "ABC") },
		func() { s.Put("slot2", e.later, nil) },
		func() { s.Award(keep.Medals{"new": {Best: 2}}) },
		func() { s.Record(run(2, 100)) },
		func() { s.ChangeSettings(settings.Default(), quieter()) },
	} {
		do()
		s.Wait()
	}
	e.store = s
	return e
}

func quieter() settings.Settings {
	s := settings.Default()
	s.Volume = 10
	return s
}

// check reports what is missing from the files: of what was there before, or with all of everything.
func (e *evening) check(t *testing.T, all bool) error {
	s := open(t, e.files.Memory)
	for i, game := range e.before {
		if !s.has(game) {
			return fmt.Errorf("game %d is lost", i)
		}
	}
	scores := s.Scores().List()
	history, err := s.History(nil)
	switch {
	case err != nil || len(history) == 0 || history[0].ID != 1 || s.Medals()["old"].Best != 1:
		return fmt.Errorf("the old history or medal is lost: %w", cmp.Or(err, fs.ErrNotExist))
	case len(scores) == 0 || scores[0].Score != 99:
		return errors.New("the old score is lost")
	case !all:
		return nil
	case len(history) != 2 || s.Medals()["new"].Best != 2:
		return errors.New("the new run or medal is lost")
	case !s.has(e.later) || len(scores) != 2 || scores[1].Initials != "ABC" || s.Profile().Initials != "ABC" || s.Settings().Volume != 10:
		return fmt.Errorf("something new is lost; the scores are %+v", scores)
	}
	return nil
}

func TestFailingEachOperationInTurnLosesNothing(t *testing.T) {
	operations := newEvening(t, nil).files.count
	if operations < 40 {
		t.Fatalf("there are only %d operations", operations)
	}
	for n := 1; n <= operations; n++ {
		once := newEvening(t, func(count int, _, _ string) bool { return count == n })
		err := cmp.Or(once.store.Close(), once.check(t, true))
		top, _ := once.files.Memory.List(".")
		if err != nil || len(top) != 5 || len(open(t, once.files.Memory).Saves()) != 4 {
			t.Errorf("when operation %d fails once: %v; the files are %v", n, err, top)
		}

		// The disk goes for good, which is also what a kill looks like. Then it comes back.
		gone := newEvening(t, func(count int, _, _ string) bool { return count >= n })
		if err := gone.check(t, false); err != nil {
			t.Errorf("when all fails from operation %d: %v", n, err)
		}
		gone.files.failWhen(nil)
		gone.store.Poll(retryEvery + 1)
		gone.store.Wait()
		if err := gone.check(t, true); err != nil {
			t.Errorf("when the disk is back after operation %d: %v", n, err)
		}
	}
}

func TestWhatCannotBeWrittenInItsPlaceIsRescuedAtTheEnd(t *testing.T) {
	for name, fails := range map[string]func(int, string, string) bool{
		"the lock is held":         func(_ int, operation, _ string) bool { return operation == "lock" },
		"the scores are held open": func(_ int, _, name string) bool { return name == "scores.json" },
		"the medals are held open": func(_ int, _, name string) bool { return name == "medals.json" },
		"the month is held open":   func(_ int, _, name string) bool { return name == "history/2026-03.json" },
		"Continue is held open":    func(_ int, _, name string) bool { return name == "saves/continue.qsave" },
	} {
		e := newEvening(t, fails)
		if err := cmp.Or(e.store.Close(), e.check(t, true)); err != nil || e.store.Problems() == nil {
			t.Errorf("when %s: %v", name, err)
		}
	}
}

func TestAFullDiskIsToldOfOnceAndAtTheEnd(t *testing.T) {
	f := &faulty{Memory: &files.Memory{}, fails: func(_ int, operation, _ string) bool { return operation == "write" }}
	s, save := open(t, f), saved(10)
	for range 50 {
		s.leave(save)
		s.Wait()
	}
	if problems := s.Problems(); len(problems) != 1 || len(s.queue.jobs) != 1 {
		t.Errorf("%d jobs wait, and the problems are %v", len(s.queue.jobs), problems)
	}
	if err := s.Close(); !strings.Contains(fmt.Sprint(err), "could not write saves/continue.qsave") {
		t.Errorf("closing gives %v", err)
	}
}
