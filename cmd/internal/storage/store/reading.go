package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/storage/legacy"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// Load brings the library up to date with the folder, old files and all. It waits for the files.
func (s *Store) Load() error {
	if err := s.read(); err != nil {
		return err
	}
	return s.migrate(legacy.Rest)
}

// Refresh is Load in the background.
func (s *Store) Refresh() { s.background(s.refresh) }

func (s *Store) refresh() {
	err := s.Load()
	failedBefore := s.unread.Swap(err != nil)
	if err != nil && !failedBefore && s.open.Err() == nil {
		s.Report(fmt.Errorf("could not read %w; it will be tried again", err))
	}
}

// Loaded reports whether the library has all the records. Until then it has what the title needs.
func (s *Store) Loaded() bool { return s.loaded.Load() }

// read makes the library agree with the folders of records and facts.
func (s *Store) read() error {
	s.reading.Lock()
	defer s.reading.Unlock()
	s.noteFront()
	s.readTokens()
	var before []keep.Name // taken first, so that nothing is dropped for having come after the listing
	for _, it := range s.library.Items() {
		if s.Stored(it.Name) {
			before = append(before, it.Name)
		}
	}
	listed, err := s.listItems()
	if err != nil {
		return err
	}
	if !s.Loaded() {
		s.readIndex(listed)
	}
	unindexed, err := s.readItems(listed)
	if err != nil {
		return err
	}
	for _, name := range before {
		if listed[name] == "" {
			s.library.Remove(name)
		}
	}
	err = s.migrate(legacy.First)
	s.loaded.Store(true)
	s.tidy()
	s.writeIndex(unindexed)
	return err
}

// list returns the paths of the files in some folders.
func (s *Store) list(folders ...string) (paths []string, _ error) {
	for _, folder := range folders {
		names, err := s.files.List(folder)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			paths = append(paths, path.Join(folder, name))
		}
	}
	return paths, nil
}

// listItems returns the path of every record and file of facts.
func (s *Store) listItems() (map[keep.Name]string, error) {
	paths, err := s.list(recordsFolder, factsFolder)
	listed := make(map[keep.Name]string, len(paths))
	for _, at := range paths {
		pace.Yield()
		if name := nameAt(at); name != "" {
			listed[name] = at
		}
	}
	return listed, err
}

// readItems reads the files that the library lacks, and counts them.
func (s *Store) readItems(listed map[keep.Name]string) (count int, _ error) {
	for name, at := range listed {
		if _, known := s.library.Item(name); known {
			continue
		}
		content, err := s.readIfWanted(at)
		if err != nil {
			return count, err
		}
		if content == nil {
			continue
		}
		if it, err := decodeItem(at, content); err != nil {
			s.leaveAlone(at, textfile.WithPath(s.files.Path(at), err))
		} else {
			s.library.Add(it)
			count++
		}
	}
	return count, nil
}

// readIfWanted returns nil for a file that has gone, or is passed over. An error is one that may pass.
func (s *Store) readIfWanted(at string) ([]byte, error) {
	pace.Yield()
	if s.open.Err() != nil || s.isPassedOver(at) {
		return nil, s.open.Err()
	}
	content, err := s.files.Read(at, maxFile)
	if lasting(err) {
		s.leaveAlone(at, err)
	}
	if lasting(err) || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// leaveAlone tells, once, of a file that cannot be read. It may be from a newer version, so it is never removed.
func (s *Store) leaveAlone(at string, err error) {
	if s.passOver(at) {
		s.Report(fmt.Errorf("%w; it has been left as it is", err))
	}
}

func (s *Store) passOver(at string) (firstTime bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	firstTime = !s.passedOver[at]
	s.passedOver[at] = true
	return firstTime
}

func (s *Store) isPassedOver(at string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.passedOver[at]
}
