package files

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// Memory is Files that last only as long as the program. The zero value is empty.
type Memory struct {
	mu    sync.Mutex
	files map[string]stored
	lock  sync.Mutex
}

type stored struct {
	data    []byte
	written time.Time
}

// Read is for Files.
func (m *Memory) Read(name string, limit int) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, ok := m.files[name]
	if !ok {
		return nil, textfile.WithPath(name, fs.ErrNotExist)
	}
	data, err := textfile.ReadAtMost(bytes.NewReader(file.data), limit)
	return data, textfile.WithPath(name, err)
}

// Write is for Files.
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string]stored{}
	}
	m.files[name] = stored{bytes.Clone(data), time.Now()}
	return nil
}

// Remove is for Files.
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

// List is for Files.
func (m *Memory) List(folder string) (entries []Entry, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(m.files)) {
		if path.Dir(name) == folder {
			entries = append(entries, Entry{path.Base(name), m.files[name].written})
		}
	}
	return entries, nil
}

// Lock is for Files.
func (m *Memory) Lock() (unlock func(), _ error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}

// Path is for Files.
func (m *Memory) Path(name string) string { return name }
