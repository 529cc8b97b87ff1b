package cli

import (
	"github.com/quarter/quarter/cmd/internal/platform/atomicfile"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// readReplay reads a replay or a save. An error names it.
func readReplay(path string) (*replay.Replay, error) {
	return textfile.Read(path, replay.Decode)
}

// writeReplay writes r atomically. An error names the file.
func writeReplay(path string, r *replay.Replay) error {
	data, err := replay.Encode(r)
	if err != nil {
		return textfile.WithPath(path, err)
	}
	return atomicfile.Write(path, data)
}
