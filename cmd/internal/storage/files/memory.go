package files

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/quarter/quarter/cmd/internal/textfile"
)

// Memory is Files that last only as long as the program. The zero value is empty.
type Memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

// Read is for Files.
func (m *Memory) Read(name string, limit int) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, ok := m.files[name]
	if !ok {
		return nil, textfile.WithPath(name, fs.ErrNotExist)
	}
	data, err := textfile.ReadAtMost(bytes.NewReader(file), limit)
	return data, textfile.WithPath(name, err)
}

// Write is for Files.
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.put(name, data)
	return nil
}

func (m *Memory) put(name string, data []byte) {
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = bytes.Clone(data)
}

// Remove is for Files.
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

// Swap is for Files.
func (m *Memory) Swap(name string, old, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case !bytes.Equal(m.files[name], old):
		return textfile.WithPath(name, ErrChanged)
	case data == nil:
		delete(m.files, name)
	default:
		m.put(name, data)
	}
	return nil
}

// List is for Files.
func (m *Memory) List(folder string) (names []string, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for name := range m.files {
		if path.Dir(name) == folder {
			names = append(names, path.Base(name))
		}
	}
	slices.Sort(names)
	return names, nil
}

// Path is for Files.
func (m *Memory) Path(name string) string { return name }
