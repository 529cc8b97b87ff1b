// Package atomicfile writes files so that, whatever happens, either the whole
// old file or the whole new one is there.
package atomicfile

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const tempPrefix = ".quarter-writing-"

// Write replaces a file with data. An error names the file.
func Write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream replaces a file with what fill writes, unless fill fails.
func Stream(path string, fill func(io.Writer) error) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked // keep the link, and replace what it leads to
	}
	old, err := os.Stat(target)
	if err == nil && !old.Mode().IsRegular() {
		return textfile.WithPath(path, direct(target, fill))
	}
	return textfile.WithPath(path, replace(target, old, fill))
}

// direct is for a device or a pipe, which must not be replaced.
func direct(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(fill(file), file.Close())
}

func replace(path string, old os.FileInfo, fill func(io.Writer) error) error {
	dir := filepath.Dir(path)
	temp := filepath.Join(dir, fmt.Sprintf("%s%x", tempPrefix, rand.Uint64()))
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode()) // not every file system has modes
	}
	if err = cmp.Or(fill(file), file.Sync(), file.Close()); err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // or Sweep will
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // makes the rename last; Windows neither needs nor allows it
		_ = folder.Close()
	}
	return nil
}

// Sweep removes the half-written files that a killed program left in a folder.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir) // no folder, no leftovers
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), tempPrefix) {
			continue
		}
		if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}
