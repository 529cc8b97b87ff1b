package store

import (
	"maps"
	"os"
	"testing"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// backupSeeds returns a file of each kind that a backup holds.
func backupSeeds(f *testing.F) map[string][]byte {
	seeds := map[string][]byte{
		files.PadMappings: []byte("# none\n"),
		"medals.json":     []byte(`{"format":"quarter medals","version":1,"data":{"a":{"best":3,"won":"2026-01-02T03:04:05Z"}}}`),
		"history/2026-01.json": []byte(`{"format":"quarter history","version":1,"data":[{"id":"0000000000000001",` +
			`"date":"2026-01-02T03:04:05Z","table":"quarter","coin":"quarter","seed":"1","score":20,"phase":"lost","counts":{"fire":2}}]}`),
	}
	for _, name := range []string{files.Settings, "profile.json", "scores.json", "replays/c411813db54eaadd.qreplay"} {
		var err error
		if seeds[name], err = os.ReadFile("testdata/v1/" + name); err != nil {
			f.Fatal(err)
		}
	}
	seeds["saves/slot1.qsave"], _ = os.ReadFile("testdata/v1/saves/flight.qsave")
	s := open(f, &files.Memory{})
	s.Remember(s.play(10).Signed("ABC"))
	s.Wait()
	for name, content := range everyFile(s.files) {
		seeds[name] = []byte(content)
	}
	return seeds
}

func zipWith(name string, data []byte) []byte { return storetest.Zip(map[string][]byte{name: data}) }

// checkBackup restores whatever is not refused. That must end, spoil no file, be
// the same when done twice, and let nothing reach a terminal.
func checkBackup(t *testing.T, packed []byte) {
	if _, err := openBackup(packed); err != nil {
		return
	}
	s := open(t, &files.Memory{})
	restored := func() map[string]string {
		if _, err := tryRestore(t.Context(), s, packed, func(float64) {}); err != nil {
			t.Fatal(err)
		}
		return everyFile(s.files)
	}
	if once, twice := restored(), restored(); !maps.Equal(once, twice) {
		t.Errorf("restored once, the files are %q; and twice, %q", once, twice)
	}
	again := open(t, s.files)
	if problems := again.Problems(); problems != nil || again.shown() != s.shown() {
		t.Errorf("it has spoilt the files: %v", problems)
	}
	for _, name := range again.library.TableNames() {
		if shown := name + again.table(name); textfile.OneLine(shown) != shown {
			t.Errorf("%q would reach a terminal", shown)
		}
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
		restore(f, open(f, &files.Memory{}), zipWith(name, data))
		f.Add(name, data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) { checkBackup(t, zipWith(name, data)) })
}
