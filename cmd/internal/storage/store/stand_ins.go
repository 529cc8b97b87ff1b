package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// A file that cannot be read may be damaged, or from a newer version. Either
// way it is left exactly as it is, and a numbered file stands in for it:
// scores.2.json for scores.json, then scores.3.json.

// numbered parts "scores.2.json" into "scores" and 2. A file with no number is number 1.
func numbered(name, ext string) (stem string, n int, ok bool) {
	stem, ok = strings.CutSuffix(name, ext)
	stem, digits, hasNumber := strings.Cut(stem, ".")
	if !hasNumber {
		return stem, 1, ok
	}
	n, err := strconv.Atoi(digits)
	return stem, n, ok && err == nil && n > 1 && digits == strconv.Itoa(n)
}

func withNumber(stem string, n int, ext string) string {
	if n == 1 {
		return stem + ext
	}
	return stem + "." + strconv.Itoa(n) + ext
}

// standIns returns the numbers of the files for each stem in a folder, in order.
func (s *Store) standIns(folder, ext string) (map[string][]int, error) {
	entries, err := s.files.List(folder)
	numbers := map[string][]int{}
	for _, e := range entries {
		if stem, n, ok := numbered(e.Name, ext); ok {
			numbers[stem] = append(numbers[stem], n)
			slices.Sort(numbers[stem])
		}
	}
	return numbers, err
}

// firstUsable returns the lowest number that is not that of a damaged file.
func firstUsable(damaged []int) int {
	n := 1
	for slices.Contains(damaged, n) {
		n++
	}
	return n
}

// lasting reports whether a file would fail to be read in the same way another time.
// Any other failure is tried again, and starts no stand-in.
func lasting(err error) bool {
	return errors.Is(err, textfile.ErrTooLarge) || errors.Is(err, files.ErrNotAFile) || errors.Is(err, fs.ErrPermission)
}

// warnOnce tells of a file that is being passed over.
func (s *Store) warnOnce(name string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.warned[name] {
		s.warned[name] = true
		s.problems = append(s.problems, fmt.Errorf("%w; it has been left as it is", err))
	}
}
