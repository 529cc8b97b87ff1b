package store

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// The limits of a backup. Writing one and restoring one go by the same.
const (
	maxBackupFiles = 200_000
	MaxBackup      = 4 << 30  // bytes, unpacked
	maxBackupFacts = 64 << 20 // bytes of them, which are all held in memory
)

// tally counts a backup's files against the limits.
type tally struct{ files, bytes, facts uint64 }

func (t *tally) add(at string, size uint64) error {
	t.files++
	t.bytes += size
	if path.Ext(at) == ".json" {
		t.facts += size
	}
	switch {
	case size > maxFile:
		return fmt.Errorf("%s: %w of %d MB", at, textfile.ErrTooLarge, maxFile>>20)
	case t.files > maxBackupFiles:
		return errTooManyFiles
	case t.bytes > MaxBackup:
		return fmt.Errorf("unpacked, %w of %d GB", textfile.ErrTooLarge, uint64(MaxBackup)>>30)
	case t.facts > maxBackupFacts:
		return fmt.Errorf("its scores and history are larger than the limit of %d MB", maxBackupFacts>>20)
	}
	return nil
}

var (
	errTooManyFiles = fmt.Errorf("it holds more than the limit of %d files", maxBackupFiles)
	// ErrNoGames is how Pack refuses a backup that could only replace a better one.
	ErrNoGames = errors.New("there are no games or scores to back up")
)

// packer is a backup that is being written.
type packer struct {
	archive *zip.Writer
	tried   map[string]bool
	tally   tally
}

// Pack writes all the player's data as one zip archive: the files as they are, old ones too. It changes nothing.
func (s *Store) Pack(ctx context.Context, w io.Writer) error {
	p := &packer{archive: zip.NewWriter(w), tried: map[string]bool{}}
	s.mu.Lock()
	unwritten := slices.Collect(maps.Values(s.unwritten))
	s.mu.Unlock()
	for _, f := range unwritten {
		if content, err := f.content(); err == nil {
			if err := p.add(pathOf(f.Item), content); err != nil {
				return err
			}
		}
	}
	// A file is removed only after another has taken its place. So if one has gone, the folders are listed again.
	for missed := true; missed; {
		paths, err := s.list(Folders()...)
		if err == nil {
			missed, err = s.packFiles(ctx, p, slices.DeleteFunc(paths, func(at string) bool { return !holdsPlay(at) || p.tried[at] }))
		}
		if err != nil {
			return err
		}
	}
	if p.tally.files == 0 {
		return ErrNoGames
	}
	if _, err := s.packFiles(ctx, p, []string{files.Settings, files.PadMappings}); err != nil {
		return err
	}
	return p.archive.Close()
}

func (s *Store) packFiles(ctx context.Context, p *packer, paths []string) (missed bool, _ error) {
	for _, at := range paths {
		p.tried[at] = true
		pace.Yield()
		content, err := s.files.Read(at, maxFile)
		switch {
		case ctx.Err() != nil:
			return false, ctx.Err()
		case errors.Is(err, fs.ErrNotExist):
			missed = true
		case lasting(err):
			s.Report(fmt.Errorf("%w; it is not in the backup", err))
		case err != nil:
			return false, err
		default:
			if err := p.add(at, content); err != nil {
				return false, err
			}
		}
	}
	return missed, nil
}

func (p *packer) add(at string, content []byte) error {
	p.tried[at] = true
	if err := p.tally.add(at, uint64(len(content))); err != nil {
		return err
	}
	header := &zip.FileHeader{Name: at, Modified: time.Now(), Method: zip.Deflate}
	if path.Ext(at) == replayExt { // it is packed already
		header.Method = zip.Store
	}
	w, err := p.archive.CreateHeader(header)
	if err == nil {
		_, err = w.Write(content)
	}
	return err
}
