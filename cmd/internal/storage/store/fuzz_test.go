package store

import (
	"archive/zip"
	"bytes"
	"os"
	"reflect"
	"testing"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
)

// backupSeeds returns a file of each kind that a backup holds.
func backupSeeds(f *testing.F) map[string][]byte {
	seeds := map[string][]byte{
		files.PadMappings: []byte("# none\n"),
		"medals.json":     []byte(`{"format":"quarter medals","version":1,"data":{"a":{"best":3,"won":"2026-01-02T03:04:05Z"}}}`),
		"history/2026-01.json": []byte(`{"format":"quarter history","version":1,"data":[{"id":"0000000000000001",` +
			`"date":"2026-01-02T03:04:05Z","table":"quarter","coin":"quarter","seed":"1","score":20,"phase":"lost","counts":{"fire":2}}]}`),
	}
	for _, name := range []string{files.Settings, "profile.json", "scores.json", "saves/flight.qsave", "replays/c411813db54eaadd.qreplay"} {
		var err error
		if seeds[name], err = os.ReadFile("testdata/v1/" + name); err != nil {
			f.Fatal(err)
		}
	}
	return seeds
}

func zipWith(name string, data []byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if w, err := archive.CreateHeader(&zip.FileHeader{Name: name}); err == nil {
		_, _ = w.Write(data)
	}
	_ = archive.Close()
	return packed.Bytes()
}

// checkBackup merges whatever is not refused. That must end, spoil no file, and be the same when done twice.
func checkBackup(t *testing.T, packed []byte) {
	s := open(t, &files.Memory{})
	b, err := s.Unpack(packed)
	if err != nil {
		return
	}
	merge := func() map[string]string {
		done := false
		s.Merge(b, func(*settings.Settings) { done = true })
		s.Wait()
		if problems := s.Problems(); problems != nil || !done {
			t.Fatal("it was not merged: ", problems)
		}
		return everyFile(s)
	}
	if once, twice := merge(), merge(); !reflect.DeepEqual(once, twice) {
		t.Errorf("merged once, the files are %q; and twice, %q", once, twice)
	}
	again := open(t, s.files)
	_, err = again.History(nil)
	if problems := again.Problems(); problems != nil || err != nil {
		t.Errorf("it has spoilt the files: %v, %v", problems, err)
	}
}

func FuzzABackup(f *testing.F) {
	for name, data := range backupSeeds(f) {
		f.Add(zipWith(name, data))
	}
	f.Fuzz(checkBackup)
}

// Chance seldom passes a zip's checksum, so here the file is packed after it has been changed.
func FuzzAFileInABackup(f *testing.F) {
	for name, data := range backupSeeds(f) {
		if b, err := New(&files.Memory{}, games).Unpack(zipWith(name, data)); err != nil || b.Faults != nil {
			f.Fatalf("the seed %s is not read whole: %v, %v", name, err, b)
		}
		f.Add(name, data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) { checkBackup(t, zipWith(name, data)) })
}
