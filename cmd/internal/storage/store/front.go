package store

import (
	"bytes"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/document"
)

const (
	frontFile = "front.json"
	// frontFacts stands in for the real facts. No file has this name, so the first reading drops it.
	frontFacts keep.Name = "front"
	// loadPatience is how long the title waits for a folder that has no front.
	loadPatience = time.Second
)

// front is what the title shows, so that it need not wait for the records. Like
// the index it can be thrown away. It is written after every change, which is
// how other copies of the game know to read the folder again.
type front struct {
	// Folder changes when the set of files does, and only then.
	Folder   replay.Hex `json:"folder"`
	Facts    keep.Facts `json:"facts"`
	Continue *keep.Item `json:"continue,omitempty"`
	Scores   int        `json:"scores"` // counted up to a table's worth
}

// Glance reads what the title needs, in the same time however many games there are. Refresh reads the rest.
func (s *Store) Glance() {
	s.readTokens()
	content, _ := s.files.Read(frontFile, maxFile)
	f, err := document.Decode[front]("front", content)
	if err != nil || f.Facts.Check() != nil {
		s.awaitReading()
	} else {
		s.front = f
		s.library.Add(keep.Item{Name: frontFacts, Facts: &f.Facts})
		if it := f.Continue; it != nil && it.Check() == nil && nameAt(pathOf(*it)) != "" {
			s.library.Add(*it)
		}
	}
	s.readNotes()
}

func (s *Store) awaitReading() {
	done := make(chan struct{})
	s.background(func() {
		_ = s.read() // if it fails, so will Refresh, which says why
		close(done)
	})
	select {
	case <-done:
	case <-time.After(loadPatience):
	}
}

// HasScores reports whether the player has at least a few, in all.
func (s *Store) HasScores(few int) bool {
	return s.library.CountScores(few) >= few || !s.Loaded() && s.front.Scores >= few
}

func (s *Store) writeFront() {
	if !s.Loaded() {
		return
	}
	profile := s.library.Profile()
	f := front{
		Folder: s.library.Sum(), Scores: s.library.CountScores(keep.TableSize),
		Facts: keep.Facts{Initials: profile.Initials, Passed: profile.Passed, Medals: s.library.Medals()},
	}
	if next := s.library.Continue(); next != nil {
		it, _ := s.library.Item(next.Record)
		f.Continue = &it
	}
	content, _ := document.Encode("front", f)
	theirs := s.frontHasChanged()
	if seen := s.lastFront.Load(); bytes.Equal(content, *seen) || f.Folder == 0 && *seen == nil {
		return
	}
	if s.files.Write(frontFile, content) == nil && !theirs {
		s.lastFront.Store(&content)
	}
}

// noteFront is called just before the folder is read.
func (s *Store) noteFront() {
	content, _ := s.files.Read(frontFile, maxFile)
	s.lastFront.Store(&content)
}

func (s *Store) frontHasChanged() bool {
	content, _ := s.files.Read(frontFile, maxFile)
	return !bytes.Equal(content, *s.lastFront.Load())
}

// look reads the folder again if another copy of the game has changed it, or if the last reading fell short.
func (s *Store) look() {
	if s.looking.CompareAndSwap(false, true) {
		s.background(func() {
			defer s.looking.Store(false)
			if s.unread.Load() || s.Loaded() && (s.frontHasChanged() || len(s.uncompared()) > 0) {
				s.refresh()
			}
		})
	}
}
