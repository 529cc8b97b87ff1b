package atomicfile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

const maxLinks = 40 // as Linux allows

// Target returns the file that writing to path would write: the end of its
// links, whether or not anything is there yet. Its folder must exist.
func Target(path string) (string, error) {
	for range maxLinks {
		dir, name := filepath.Split(path) // not cleaned: ".." after a link is not the link's own folder
		dir, err := filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		next, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			return path, nil
		}
		if !filepath.IsAbs(next) {
			next = dir + string(filepath.Separator) + next
		}
		path = next
	}
	return "", errors.New("its links go round in a circle")
}

// isDescriptor reports whether a target names a file that is already open, as /dev/stdout does.
func isDescriptor(target string) bool {
	dir := filepath.Dir(target)
	return dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/") && filepath.Base(dir) == "fd"
}

// inPlace reports whether a target is a device, a pipe or an open file, none of which may be replaced.
func inPlace(target string) bool {
	info, err := os.Stat(target)
	return isDescriptor(target) || err == nil && !info.Mode().IsRegular()
}
