// Package storetest makes players' files, and failures of them, for tests.
package storetest

import (
	"fmt"
	"sync"

	"github.com/quarter/quarter/cmd/internal/storage/files"
)

// Faulty is files whose operations fail on demand.
type Faulty struct {
	files.Files

	mu    sync.Mutex
	fails func(operation, name string) bool
}

// FailWhen has a function asked before each operation, one at a time. With nil, none fails.
func (f *Faulty) FailWhen(fails func(operation, name string) bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fails = fails
}

// Always is for FailWhen. It is what a killed program can do to its files.
func Always(string, string) bool { return true }

func (f *Faulty) fault(operation, name string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.fails != nil && f.fails(operation, name) {
		return fmt.Errorf("%s: the %s failed", name, operation)
	}
	return nil
}

// Read is for files.Files.
func (f *Faulty) Read(name string, limit int) ([]byte, error) {
	if err := f.fault("read", name); err != nil {
		return nil, err
	}
	return f.Files.Read(name, limit)
}

// Write is for files.Files.
func (f *Faulty) Write(name string, data []byte) error {
	if err := f.fault("write", name); err != nil {
		return err
	}
	return f.Files.Write(name, data)
}

// Remove is for files.Files.
func (f *Faulty) Remove(name string) error {
	if err := f.fault("remove", name); err != nil {
		return err
	}
	return f.Files.Remove(name)
}

// Swap is for files.Files.
func (f *Faulty) Swap(name string, old, data []byte) error {
	if err := f.fault("swap", name); err != nil {
		return err
	}
	return f.Files.Swap(name, old, data)
}

// List is for files.Files.
func (f *Faulty) List(folder string) ([]string, error) {
	if err := f.fault("list", folder); err != nil {
		return nil, err
	}
	return f.Files.List(folder)
}

// Notepad is a host.Notepad in memory. The zero value is empty.
type Notepad struct{ notes sync.Map }

// Notes is for host.Notepad.
func (n *Notepad) Notes() map[string][]byte {
	notes := map[string][]byte{}
	for at, content := range n.notes.Range {
		notes[at.(string)] = content.([]byte)
	}
	return notes
}

// Write is for host.Notepad.
func (n *Notepad) Write(at string, content []byte) { n.notes.Store(at, content) }

// Erase is for host.Notepad.
func (n *Notepad) Erase(at string) { n.notes.Delete(at) }
