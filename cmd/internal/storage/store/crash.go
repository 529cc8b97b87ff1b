package store

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// WriteCrash stores a report and, if there is one, the replay so far. It
// returns the folder that it made for them.
func WriteCrash(f files.Files, report string, r *replay.Replay) (folder string, err error) {
	name := "crash-" + time.Now().Format("2006-01-02-150405")
	if err := f.Write(name+"/report.txt", []byte(report)); err != nil || r == nil {
		return f.Path(name), err
	}
	file, err := replay.Encode(r)
	if err != nil {
		return "", textfile.WithPath(f.Path(name), err)
	}
	return f.Path(name), f.Write(name+"/game"+replayExt, file)
}
