// Package disk keeps a player's files in folders.
package disk

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"github.com/quarter/quarter/cmd/internal/platform/atomicfile"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// lockPatience is longer than another copy of the game needs to change a file, even on a
// busy machine. A save goes on without the lock after it, and could then overwrite that copy's.
const lockPatience = 2 * time.Second

// Folders is files.Files on a disk.
type Folders struct{ settings, data string }

// New returns the files in dir, or if that is "" in the platform's usual
// folders for a program of that name. It touches no file.
func New(name, dir string) *Folders {
	if dir == "" {
		return &Folders{filepath.Join(xdg.ConfigHome, name), filepath.Join(xdg.DataHome, name)}
	}
	return &Folders{dir, dir}
}

// Temporary returns the files in a new temporary folder.
func Temporary(name string) (files.Files, error) {
	dir, err := os.MkdirTemp("", name)
	if err != nil {
		return nil, err
	}
	return New(name, dir), nil
}

// Path is for files.Files.
func (f *Folders) Path(name string) string {
	if name == files.Settings || name == files.PadMappings {
		return filepath.Join(f.settings, name)
	}
	return filepath.Join(f.data, filepath.FromSlash(name))
}

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// Read is for files.Files.
func (f *Folders) Read(name string, limit int) ([]byte, error) {
	path := f.Path(name)
	switch info, err := os.Stat(path); {
	case absent(err):
		return nil, textfile.WithPath(path, fs.ErrNotExist)
	case err == nil && !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, textfile.WithPath(path, files.ErrNotAFile)
	}
	return textfile.Read(path, func(r io.Reader) ([]byte, error) { return textfile.ReadAtMost(r, limit) })
}

// Write is for files.Files.
func (f *Folders) Write(name string, data []byte) error {
	path := f.Path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return textfile.WithPath(path, err)
	}
	atomicfile.Sweep(filepath.Dir(path))
	return atomicfile.Write(path, data)
}

// Remove is for files.Files.
func (f *Folders) Remove(name string) error {
	if err := os.Remove(f.Path(name)); !absent(err) {
		return textfile.WithPath(f.Path(name), err)
	}
	return nil
}

// List is for files.Files.
func (f *Folders) List(folder string) (entries []files.Entry, _ error) {
	found, err := os.ReadDir(f.Path(folder))
	if err != nil && !absent(err) {
		return nil, textfile.WithPath(f.Path(folder), err)
	}
	for _, e := range found {
		if info, err := e.Info(); err == nil { // else it has just been removed
			entries = append(entries, files.Entry{Name: e.Name(), Written: info.ModTime()})
		}
	}
	return entries, nil
}

// Lock is for files.Files.
func (f *Folders) Lock() (unlock func(), _ error) {
	path := f.Path("lock")
	if err := os.MkdirAll(f.data, 0o777); err != nil {
		return nil, textfile.WithPath(path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(path)
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = files.ErrLocked
	}
	if err != nil {
		return nil, textfile.WithPath(path, err)
	}
	return func() { _ = lock.Unlock() }, nil // the system unlocks it anyway when the program ends
}
