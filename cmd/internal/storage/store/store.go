// Package store keeps a player's files: settings, saves, scores, replays and
// progress. It works through [files.Files], and no failure stops play.
//
// A frame never waits for it. What the files hold is read once into memory; a
// change shows there at once and is written in the background. Nothing is
// deleted or replaced until what supersedes it has been stored, and a write
// that fails is tried again, at the end too.
//
// Call a Store from one goroutine, but for the methods that say otherwise.
package store

import (
	"sync"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/space/game"
)

const retryEvery = 2 * time.Second

// Store is one player's files.
type Store struct {
	files files.Files
	games []game.Game
	queue queue

	// What the files hold, with the changes that are on their way.
	saves   mirror[savesFound]
	scores  mirror[*keep.Scores]
	profile mirror[keep.Profile]
	medals  mirror[keep.Medals]
	ended   []*replay.Replay // games whose saves are still to be withdrawn
	version int
	retryIn time.Duration

	// Only the queue's jobs use these.
	decoded  map[string]decodedSave
	archives map[string][]keep.Score

	mu        sync.Mutex
	news      []func()
	problems  []error
	warned    map[string]bool               // names of unreadable files
	unwritten map[replay.Hex]*replay.Replay // replays on their way
	renamed   map[replay.Hex]replay.Hex     // see finishedID
	recorded  []keep.Run                    // by this copy of the game, written or not
}

// mirror is a copy in memory of what some files hold.
type mirror[T savesFound | *keep.Scores | keep.Profile | keep.Medals] struct {
	value   T
	changes int
}

// change notes that the mirror is ahead of the files. The function returned
// takes what a job has found there, which includes the work of other copies of
// the game; it is shown unless the mirror has been changed again meanwhile.
func (m *mirror[T]) change(s *Store) (found func(T)) {
	m.changes++
	changes := m.changes
	return func(value T) {
		s.tell(func() {
			if m.changes == changes {
				m.value = value
				s.version++
			}
		})
	}
}

// New returns a store that has read nothing yet: see Refresh.
func New(f files.Files, games []game.Game) *Store {
	s := &Store{
		files: f, games: games, archives: map[string][]keep.Score{}, warned: map[string]bool{},
		unwritten: map[replay.Hex]*replay.Replay{}, renamed: map[replay.Hex]replay.Hex{},
	}
	s.saves.value.saves, s.scores.value, s.queue.report = keep.Saves{}, &keep.Scores{}, s.Report
	return s
}

// Refresh reads the saves, the scores, the profile and the medals, in the background.
func (s *Store) Refresh() {
	refresh(s, savesLane, &s.saves, s.readSaves)
	refresh(s, scoresLane, &s.scores, s.ReadScores)
	refresh(s, profileLane, &s.profile, s.readProfile)
	refresh(s, medalsLane, &s.medals, s.readMedals)
}

func refresh[T savesFound | *keep.Scores | keep.Profile | keep.Medals](s *Store, l lane, m *mirror[T], read func() (T, error)) {
	found := m.change(s)
	s.queue.add(&job{lane: l, rescue: func() error { return nil }, do: func() error {
		value, err := read()
		if err != nil {
			return unread{err}
		}
		found(value)
		return nil
	}})
}

// tell has the caller's goroutine do something at its next Poll.
func (s *Store) tell(news func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.news = append(s.news, news)
}

// Poll takes in what the background has done, and now and then retries what
// has failed. Call it every frame, with the time since the last.
func (s *Store) Poll(dt time.Duration) {
	s.mu.Lock()
	news := s.news
	s.news = nil
	s.mu.Unlock()
	for _, apply := range news {
		apply()
	}
	if len(news) > 0 {
		for _, r := range s.ended {
			s.saves.value.saves.Withdraw(r)
		}
	}
	s.retryIn -= dt
	if s.retryIn < 0 {
		s.retryIn = retryEvery
		s.queue.retry()
	}
}

// Version goes up whenever the files have been read again.
func (s *Store) Version() int { return s.version }

// Wait returns when the background has done all that it can, and takes that in.
func (s *Store) Wait() {
	s.queue.wait()
	s.Poll(0)
}

// Close stores whatever has not been, and returns an error if something is lost.
func (s *Store) Close() error { return s.queue.finish() }

// Report adds a problem to those that Problems will return. Any goroutine may call it.
func (s *Store) Report(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.problems = append(s.problems, err)
}

// Problems returns what has gone wrong since the last call.
func (s *Store) Problems() (problems []error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	problems, s.problems = s.problems, nil
	return problems
}

// locked runs a read, change and write while no other copy of the game does.
func (s *Store) locked(change func() error) error {
	unlock, err := s.files.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}
