package crawl

import (
	"slices"

	"github.com/quarter/quarter/space"
)

const (
	recentKept = 3 // announcements, besides the opening one
	separator  = "---"
)

// history is the retained announcements, oldest first, each as its lines. It holds no actions.
type history [][]string

// retain keeps the first announcement for good, and of the others the last few. None is kept twice.
func (h *history) retain(messages []string) {
	lines := split(messages...)
	lines = lines[:min(len(lines), maxQueued)]
	same := func(kept []string) bool { return slices.Equal(kept, lines) }
	if len(lines) == 0 || len(*h) > 0 && same((*h)[0]) {
		return
	}
	*h = append(slices.DeleteFunc(*h, same), lines)
	if len(*h) > 1+recentKept {
		*h = slices.Delete(*h, 1, 2)
	}
}

func (h history) messages() (messages []string) {
	for i, lines := range h {
		if i > 0 {
			messages = append(messages, separator)
		}
		messages = append(messages, lines...)
	}
	return messages
}

func (h *history) state(s space.State) {
	space.List(s, "history", (*[][]string)(h), 1+recentKept, func(lines *[]string, s space.State) {
		space.List(s, "lines", lines, maxQueued, func(text *string, s space.State) { s.Text("text", text) })
	})
}
