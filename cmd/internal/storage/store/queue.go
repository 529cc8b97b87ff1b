package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// lane is a line of jobs that must be done in order. One that fails holds up
// only its own lane.
type lane int

const (
	savesLane lane = iota
	replaysLane
	scoresLane
	profileLane
	medalsLane
	historyLane
	settingsLane
	padsLane
	pruningLane
	picturesLane
	windowLane
	lanes
)

// job is a change to the files. It may be tried many times, so doing it twice
// must be the same as doing it once.
type job struct {
	lane lane
	do   func() error
	// rescue, if there is one, is the last resort when the program ends and do
	// still fails: it stores the same things in a new file.
	rescue func() error
	// covers reports whether the job makes an earlier one needless, by that one's save.
	covers func(earlier *replay.Replay) bool
	save   *replay.Replay
}

// hopeless is a failure that trying again cannot mend.
type hopeless struct{ error }

// unread is the failure of a job that only reads.
type unread struct{ error }

// queue does jobs on a goroutine of its own, and keeps those that fail.
type queue struct {
	report func(error)

	mu      sync.Mutex
	jobs    []*job
	current *job
	failed  [lanes]error  // why a lane is held up
	told    [lanes]string // the failure that the player last heard of
	idle    chan struct{} // closed when the goroutine ends; nil while there is none
}

func (q *queue) add(j *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	// While a disk stays full, autosaves must not pile up.
	for i, earlier := range slices.Backward(q.jobs) {
		if earlier.lane == j.lane {
			if earlier != q.current && earlier.save != nil && j.covers != nil && j.covers(earlier.save) {
				q.jobs = slices.Delete(q.jobs, i, i+1)
			}
			break
		}
	}
	q.jobs, q.failed[j.lane] = append(q.jobs, j), nil
	q.start()
}

// retry tries the failed jobs again.
func (q *queue) retry() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.failed = [lanes]error{}
	q.start()
}

func (q *queue) start() {
	if q.idle == nil && len(q.jobs) > 0 {
		q.idle = make(chan struct{})
		go func() {
			for j := q.next(); j != nil; j = q.next() {
				pace.Yield()
				q.settle(j, try(j.do))
			}
		}()
	}
}

func (q *queue) next() *job {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, j := range q.jobs {
		if q.failed[j.lane] == nil {
			q.current = j
			return j
		}
	}
	close(q.idle)
	q.idle, q.current = nil, nil
	return nil
}

func try(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // no other goroutine could catch it
			err = hopeless{fmt.Errorf("a file: %v", cause)}
		}
	}()
	return do()
}

func (q *queue) settle(j *job, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case err == nil:
		q.told[j.lane] = ""
	case errors.As(err, new(hopeless)):
		q.report(fmt.Errorf("could not write %w", err))
	default:
		if q.told[j.lane] != err.Error() {
			q.report(fmt.Errorf("could not %s %w; it will be tried again", verb(err), err))
		}
		q.failed[j.lane], q.told[j.lane] = err, err.Error()
		return
	}
	q.jobs = slices.DeleteFunc(q.jobs, func(other *job) bool { return other == j })
}

func verb(err error) string {
	if errors.As(err, new(unread)) {
		return "read"
	}
	return "write"
}

// wait returns when every job has been done or has failed.
func (q *queue) wait() {
	q.mu.Lock()
	idle := q.idle
	q.mu.Unlock()
	if idle != nil {
		<-idle
	}
}

// finish tries the failed jobs once more, and then rescues what it can. It
// returns the cause if anything is lost.
func (q *queue) finish() (lost error) {
	q.wait()
	q.retry()
	q.wait()
	for len(q.jobs) > 0 { // with the goroutine ended, nothing else touches the queue
		j := q.jobs[0]
		q.jobs = q.jobs[1:]
		cause := q.failed[j.lane]
		if j.rescue == nil || try(j.rescue) != nil {
			lost = cmp.Or(lost, fmt.Errorf("could not write %w", cause))
		}
	}
	return lost
}

// holds reports whether a lane has a job still to do.
func (q *queue) holds(l lane) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.ContainsFunc(q.jobs, func(j *job) bool { return j.lane == l })
}
