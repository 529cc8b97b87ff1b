package store

import (
	"sync"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// WriteScreenshot stores a picture, made in the background, and returns its path.
func (s *Store) WriteScreenshot(png func() ([]byte, error)) string {
	name := files.Screenshots + "/" + time.Now().Format("2006-01-02-150405.000") + ".png"
	png = sync.OnceValues(png)
	s.queue.add(&job{lane: picturesLane, do: func() error {
		data, err := png()
		if err != nil {
			return hopeless{textfile.WithPath(s.files.Path(name), err)}
		}
		return s.files.Write(name, data)
	}})
	return s.files.Path(name)
}
