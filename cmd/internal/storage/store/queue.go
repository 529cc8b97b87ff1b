package store

import (
	"errors"
	"fmt"

	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/storage/files"
)

// job is a change to the files. Jobs do not depend on each other, and doing one twice is the same as doing it once.
type job func() error

// queue is the jobs that are still to be done. One that fails holds up no other.
type queue struct {
	waiting, failed []job
	running         bool
	cause           error // of the first failure, since all was last written
}

// enqueue has some jobs done in the background, one at a time.
func (s *Store) enqueue(jobs ...job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := &s.queue
	q.waiting = append(q.waiting, jobs...)
	if !q.running && len(q.waiting) > 0 {
		q.running = true
		s.background(s.work)
	}
}

func (s *Store) retry() {
	s.mu.Lock()
	failed := s.queue.failed
	s.queue.failed = nil
	s.mu.Unlock()
	s.enqueue(failed...)
}

func (s *Store) work() {
	for j := s.nextJob(); j != nil; j = s.nextJob() {
		pace.Yield()
		if err := j(); err != nil && !errors.Is(err, files.ErrReadOnly) {
			s.failed(j, err)
		}
	}
}

func (s *Store) nextJob() job {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := &s.queue
	if len(q.waiting) == 0 {
		q.running = false
		if len(q.failed) == 0 {
			q.cause = nil
		}
		return nil
	}
	j := q.waiting[0]
	q.waiting = q.waiting[1:]
	return j
}

// failed keeps a job for the next try. The player is told once, until all has been written.
func (s *Store) failed(j job, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := &s.queue
	q.failed = append(q.failed, j)
	if q.cause == nil {
		q.cause = err
		s.problems = append(s.problems, fmt.Errorf("could not write %w; it will be tried again", err))
	}
}
