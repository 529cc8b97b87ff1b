// Package store keeps a player's files: settings, saves, scores, replays and
// progress. No failure stops play; each becomes one of the Problems.
//
// Writes go to a clerk in the background, in order, because syncing a file can
// take longer than a frame. Reads wait for the clerk. Call a Store from one
// goroutine only.
package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"github.com/quarter/quarter/cmd/internal/platform/atomicfile"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space/game"
)

// Store is one player's folders.
type Store struct {
	configDir, dataDir string
	games              []game.Game
	offered            map[Place]*replay.Replay // see Saved
	scores             *Scores                  // see KnownScores
	last               chan struct{}            // closed when the clerk's last job is done

	mu       sync.Mutex
	problems []error
	warned   map[string]bool // paths of unreadable files
}

// New returns the store in dir, or if that is "" in the platform's usual
// folders for a program of that name. It touches no file.
func New(name, dir string, games []game.Game) *Store {
	s := &Store{configDir: dir, dataDir: dir, games: games, offered: map[Place]*replay.Replay{}, warned: map[string]bool{}}
	if dir == "" {
		s.configDir, s.dataDir = filepath.Join(xdg.ConfigHome, name), filepath.Join(xdg.DataHome, name)
	}
	s.last = make(chan struct{})
	close(s.last)
	return s
}

// later has the clerk do a job after all earlier ones.
func (s *Store) later(job func() error) {
	previous, done := s.last, make(chan struct{})
	s.last = done
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil { // no other goroutine could catch it
				s.report(fmt.Errorf("could not write a file: %v", cause))
			}
		}()
		<-previous
		if err := job(); err != nil {
			s.report(fmt.Errorf("could not write %w", err))
		}
	}()
}

// Wait returns when everything has been written.
func (s *Store) Wait() { <-s.last }

func (s *Store) report(err error) {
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

// write is atomicfile.Write into a folder that may not exist yet.
func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return textfile.WithPath(path, err)
	}
	atomicfile.Sweep(filepath.Dir(path))
	return atomicfile.Write(path, data)
}

const lockPatience = 5 * time.Second

// locked runs a read, change and write while no other copy of the game does.
func (s *Store) locked(path string, change func() error) error {
	if err := os.MkdirAll(s.dataDir, 0o777); err != nil {
		return textfile.WithPath(path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(s.dataDir, "lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%s: another copy of the game is holding it", path)
	} else if err != nil {
		return textfile.WithPath(path, err)
	}
	defer func() { _ = lock.Unlock() }() // the system unlocks it anyway when the program ends
	return change()
}

// WriteScreenshot stores a picture, made in the background, and returns its path.
func (s *Store) WriteScreenshot(png func() ([]byte, error)) string {
	path := filepath.Join(s.dataDir, "screenshots", time.Now().Format("2006-01-02-150405.000")+".png")
	s.later(func() error {
		data, err := png()
		if err != nil {
			return textfile.WithPath(path, err)
		}
		return write(path, data)
	})
	return path
}

// WriteCrash stores a report and, if there is one, the replay so far. It
// returns the folder that it made for them, in the temporary one if it must.
func (s *Store) WriteCrash(report string, r *replay.Replay) (dir string, err error) {
	name := "crash-" + time.Now().Format("2006-01-02-150405")
	dir = filepath.Join(s.dataDir, name)
	if write(filepath.Join(dir, "report.txt"), []byte(report)) != nil {
		if dir, err = os.MkdirTemp("", name); err == nil {
			err = write(filepath.Join(dir, "report.txt"), []byte(report))
		}
	}
	if err == nil && r != nil {
		err = replay.WriteFile(filepath.Join(dir, "game"+replayExt), r)
	}
	return dir, err
}
