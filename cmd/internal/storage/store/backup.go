package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space"
)

// The limits of a backup, which may come from a stranger.
const (
	MaxBackup      = 64 << 20 // bytes, packed and unpacked alike
	maxBackupFiles = 50_000
	maxBackupSaves = 64
	maxMonths      = 1200 // of history
)

// IsBackup reports whether a file begins as a backup does.
func IsBackup(start []byte) bool { return bytes.HasPrefix(start, []byte("PK")) }

// Pack returns all the player's data as one zip archive. It waits for the files, and any goroutine may call it.
func (s *Store) Pack() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	now := time.Now()
	entries := []files.Entry{{Name: files.Settings, Written: now}, {Name: files.PadMappings, Written: now}} // which may be in a folder of their own
	for _, folder := range []string{".", historyFolder, savesFolder, replaysFolder} {
		found, err := s.files.List(folder)
		if err != nil {
			return nil, err
		}
		for _, e := range found {
			e.Name = path.Join(folder, e.Name)
			if backedUp(e.Name) && e.Name != files.Settings && e.Name != files.PadMappings {
				entries = append(entries, e)
			}
		}
	}
	for _, e := range entries {
		if err := s.packFile(archive, e); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

func (s *Store) packFile(archive *zip.Writer, e files.Entry) error {
	data, err := s.files.Read(e.Name, maxDocument)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case lasting(err):
		s.warnOnce(e.Name, err)
		return nil
	case err != nil:
		return err
	}
	header := &zip.FileHeader{Name: e.Name, Modified: e.Written, Method: zip.Deflate}
	if path.Dir(e.Name) == replaysFolder { // they are packed already
		header.Method = zip.Store
	}
	w, err := archive.CreateHeader(header)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// Backup is what an archive holds, read and checked as the player's own files are.
type Backup struct {
	Scores  []keep.Score
	History keep.History
	Saves   keep.Saves
	// Faults tell of the files in it that are passed over.
	Faults []error

	profile keep.Profile
	medals  keep.Medals
	replays []replay.Hex // the oldest first
	files   files.Memory
}

// Unpack reads a backup, and changes nothing. It is slow, and any goroutine may call it.
func (s *Store) Unpack(data []byte) (*Backup, error) {
	b := &Backup{}
	if err := b.extract(data); err != nil {
		return nil, err
	}
	// Reading memory fails only in what a file holds, and Problems has all of that.
	theirs := New(&b.files, s.games)
	scores, _ := theirs.ReadScores()
	saves, _ := theirs.readSaves()
	b.Scores, b.Saves = scores.List(), saves.saves
	b.History, _ = theirs.History(b.Scores)
	b.profile, _ = theirs.readProfile()
	b.medals, _ = theirs.readMedals()
	b.Faults = theirs.Problems()
	if len(byMonth(b.History)) > maxMonths {
		return nil, fmt.Errorf("its history covers more than the limit of %d months", maxMonths)
	}
	for place, save := range b.Saves {
		if !slices.Contains(keep.Slots, place) && s.finished(save) {
			delete(b.Saves, place)
		}
	}
	return b, nil
}

// extract takes the files that it knows by name. No name from an archive ever reaches the player's files.
func (b *Backup) extract(data []byte) error {
	if len(data) > MaxBackup {
		return fmt.Errorf("%w of %d MB", textfile.ErrTooLarge, MaxBackup>>20)
	}
	if bytes.Count(data, []byte("PK\x01\x02")) > maxBackupFiles { // before the directory is read into memory
		return fmt.Errorf("it holds more than the limit of %d files", maxBackupFiles)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("it is a damaged or cut off zip archive")
	}
	slices.SortStableFunc(archive.File, func(a, b *zip.File) int { return a.Modified.Compare(b.Modified) })
	room, saves, found := uint64(MaxBackup), 0, false
	for _, f := range archive.File {
		name := nameInBackup(f.Name)
		if name == "" {
			continue
		}
		if path.Dir(name) == savesFolder {
			saves++
		}
		switch {
		case f.UncompressedSize64 > room: // the reader gives no more than is claimed here
			return fmt.Errorf("unpacked, %w of %d MB", textfile.ErrTooLarge, MaxBackup>>20)
		case saves > maxBackupSaves:
			return fmt.Errorf("it holds more than the limit of %d saves", maxBackupSaves)
		}
		room, found = room-f.UncompressedSize64, true
		if err := b.extractFile(f, name); err != nil {
			return textfile.WithPath(name, err)
		}
	}
	if !found {
		return errors.New("it is a zip archive with no Quarter data; if it holds a replay or a save, take that out first")
	}
	return nil
}

func (b *Backup) extractFile(f *zip.File, name string) error {
	r, err := f.Open()
	if err != nil {
		return err
	}
	data, err := textfile.ReadAtMost(r, maxDocument)
	if err := cmp.Or(err, r.Close()); err != nil {
		return err
	}
	var id replay.Hex
	digits, isReplay := strings.CutPrefix(name, replaysFolder+"/")
	if isReplay && id.UnmarshalText([]byte(digits[:16])) == nil && len(data) <= replay.MaxFile && replay.KindOf(bytes.NewReader(data)) != "" {
		b.replays, name = append(b.replays, id), replayName(id, 1)
	}
	return b.files.Write(name, data)
}

// finished reports whether the game in a save has since been played to its end here.
func (s *Store) finished(save *replay.Replay) bool {
	r, _, _ := s.findReplay(save.ID) // in doubt, the save is kept
	return r != nil && r.Phase != space.Playing && r.Extends(save)
}
