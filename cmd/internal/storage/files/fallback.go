package files

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// Fallback is Files that go on in memory from the first write that fails. What
// was stored before can still be read, and is never changed again: so nothing is
// removed for the sake of a replacement that will not last.
type Fallback struct {
	Files
	// Failed is told of that first write.
	Failed func(error)

	mu      sync.Mutex
	fallen  bool
	later   Memory
	removed map[string]bool
}

// Read is for Files.
func (f *Fallback) Read(name string, limit int) ([]byte, error) {
	data, err := f.later.Read(name, limit)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return data, err
	case f.gone(name):
		return nil, textfile.WithPath(f.Path(name), fs.ErrNotExist)
	}
	return f.Files.Read(name, limit)
}

func (f *Fallback) gone(name string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.removed[name]
}

// Write is for Files.
func (f *Fallback) Write(name string, data []byte) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.fallen {
		err := f.Files.Write(name, data)
		if err == nil {
			return nil
		}
		f.fallen, f.removed = true, map[string]bool{}
		f.Failed(err)
	}
	f.removed[name] = true
	return f.later.Write(name, data)
}

// Remove is for Files.
func (f *Fallback) Remove(name string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.fallen {
		return f.Files.Remove(name)
	}
	f.removed[name] = true
	return f.later.Remove(name)
}

// List is for Files.
func (f *Fallback) List(folder string) ([]Entry, error) {
	entries, err := f.Files.List(folder)
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return f.gone(path.Join(folder, e.Name)) })
	later, _ := f.later.List(folder) // memory cannot fail
	entries = append(entries, later...)
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Name, b.Name) })
	return entries, err
}
