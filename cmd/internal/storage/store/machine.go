package store

import (
	"image"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/document"
)

// These files belong to one computer, and are in no backup.
const (
	windowFile = "window.json"
	tokensFile = "seats.txt"

	mostPixels = 16384 // more than any window is wide or high
	mostTokens = 8
)

// draggedSize is the size that the player gave the window. It has a file of its
// own, so that dragging never rewrites the settings.
type draggedSize struct {
	Width   int `json:"width"`
	Height  int `json:"height"`
	Setting int `json:"setting"` // the window_width that it stands in for
}

// WindowSize returns the size that the window was last dragged to, or nothing
// if the setting for its width has changed since. It waits for the file.
func (s *Store) WindowSize(setting int) image.Point {
	content, _ := s.files.Read(windowFile, maxFile)
	size, err := document.Decode[draggedSize]("window", content)
	if err != nil || size.Setting != setting || min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > mostPixels {
		return image.Point{}
	}
	return image.Pt(size.Width, size.Height)
}

// KeepWindowSize stores what WindowSize is to return.
func (s *Store) KeepWindowSize(size image.Point, setting int) {
	content, _ := document.Encode("window", draggedSize{size.X, size.Y, setting}) // it holds only numbers
	s.edit(windowFile, func(string) string { return string(content) })
}

// KeepToken stores the token of a seat in a room, so that the player can have the seat back from another window.
func (s *Store) KeepToken(room, token string) {
	add := func(lines []string) []string {
		lines = append(slices.DeleteFunc(lines, func(line string) bool { return line == room+":"+token }), room+":"+token)
		return lines[max(len(lines)-mostTokens, 0):]
	}
	s.mu.Lock()
	s.tokens = add(s.tokens)
	s.mu.Unlock()
	s.edit(tokensFile, func(text string) string { return strings.Join(add(strings.Fields(text)), "\n") + "\n" })
}

// Tokens returns those of the seats that the player has lately had in a room, the latest first.
func (s *Store) Tokens(room string) (tokens []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, line := range slices.Backward(s.tokens) {
		if token, ok := strings.CutPrefix(line, room+":"); ok {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

func (s *Store) readTokens() {
	_, text, _ := s.readText(tokensFile) // without them, the player only waits for a seat as anyone does
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.edits[tokensFile]) == 0 {
		s.tokens = strings.Fields(text)
	}
}
