package store

import (
	"cmp"
	"image"
)

// mostPixels is more than any window is wide or high.
const mostPixels = 16384

// draggedSize is the size that the player gave the window. It has a file of its
// own, so that dragging never rewrites the settings.
type draggedSize struct {
	Width   int `json:"width"`
	Height  int `json:"height"`
	Setting int `json:"setting"` // the window_width that it stands in for
}

var windowFile = document[draggedSize]{"window", func(earlier, later draggedSize) (draggedSize, error) {
	return cmp.Or(later, earlier), nil
}}

// WindowSize returns the size that the window was last dragged to, or nothing
// if the setting for its width has changed since. It waits for the file.
func (s *Store) WindowSize(setting int) image.Point {
	size, _, _, err := windowFile.read(s)
	if err != nil || size.Setting != setting || min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > mostPixels {
		return image.Point{}
	}
	return image.Pt(size.Width, size.Height)
}

// KeepWindowSize stores what WindowSize is to return.
func (s *Store) KeepWindowSize(size image.Point, setting int) {
	s.queue.add(&job{lane: windowLane, rescue: func() error { return nil }, do: func() error {
		return windowFile.change(s, func(draggedSize) (draggedSize, error) { return draggedSize{size.X, size.Y, setting}, nil })
	}})
}
