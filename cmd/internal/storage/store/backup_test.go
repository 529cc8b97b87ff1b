package store

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
)

// veteran returns a copy of a player's files from the first release.
func veteran(t *testing.T) *Store {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	f := disk.New("", dir)
	save, _ := f.Read("saves/quarter.qsave", replay.MaxFile)
	_ = f.Write("saves/continue.qsave", save)
	return open(t, f)
}

func bringIn(t *testing.T, from, to *Store) {
	t.Helper()
	packed, err := from.Pack()
	if err != nil {
		t.Fatal(err)
	}
	b, err := to.Unpack(packed)
	if err != nil || b.Faults != nil {
		t.Fatal(err, b)
	}
	done := false
	to.Merge(b, func(*settings.Settings) { done = true })
	to.Wait()
	if problems := to.Problems(); problems != nil || !done {
		t.Fatal("it was not merged: ", problems)
	}
}

func everyFile(s *Store) map[string]string {
	all := map[string]string{}
	for _, folder := range []string{".", historyFolder, savesFolder, replaysFolder} {
		entries, _ := s.files.List(folder)
		for _, e := range entries {
			data, _ := s.files.Read(folder+"/"+e.Name, maxDocument)
			all[folder+"/"+e.Name] = string(data)
		}
	}
	return all
}

func TestABackupBringsEverythingToANewcomerOnce(t *testing.T) {
	from, to := veteran(t), open(t, disk.New("", t.TempDir()))
	to.Settings()
	bringIn(t, from, to)
	if !reflect.DeepEqual(to.Scores().List(), from.Scores().List()) || !reflect.DeepEqual(to.Profile(), from.Profile()) {
		t.Errorf("scores %v, profile %v", to.Scores().List(), to.Profile())
	}
	if !reflect.DeepEqual(to.Saves(), from.Saves()) || to.Settings().Volume != 40 {
		t.Errorf("saves %v, volume %d", to.Saves(), to.Settings().Volume)
	}
	for _, score := range to.Scores().List() {
		if _, err := to.Replay(score.ID); err != nil {
			t.Error(err)
		}
	}
	once := everyFile(to)
	bringIn(t, from, to)
	if !reflect.DeepEqual(everyFile(to), once) {
		t.Error("the second time changed a file")
	}
}

func TestEveryFileInABackupHasADate(t *testing.T) {
	packed, err := veteran(t).Pack()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.File {
		if f.Modified.Year() <= 1980 {
			t.Errorf("%s is dated %v", f.Name, f.Modified)
		}
	}
}

func TestABackupTakesNothingAway(t *testing.T) {
	from, mine := veteran(t), &files.Memory{}
	duel, _ := from.files.Read("saves/duel.qsave", replay.MaxFile)
	_ = mine.Write("saves/continue.qsave", duel)
	_ = mine.Write(files.Settings, []byte("# mine\n"))
	to := open(t, mine)
	to.Remember(keep.Profile{Initials: "ME"})
	var low []keep.Score
	for i := range keep.TableSize {
		low = append(low, keep.Score{Table: "quarter", Coin: "quarter", Score: 1, ID: replay.Hex(i + 1)})
	}
	_ = scoresFile.write(to, "scores.json", low)
	bringIn(t, from, to)

	text, _ := mine.Read(files.Settings, maxSettings)
	if string(text) != "# mine\n" || to.Profile().Initials != "ME" {
		t.Errorf("settings %q, profile %v", text, to.Profile())
	}
	if saves := to.Saves(); saves[keep.Continue].Coin.Name != "duel" || !saves.Holds(from.Saves()[keep.Continue]) {
		t.Errorf("saves: %v", saves)
	}
	history, _ := to.History(nil)
	if lost := history.Lacks(runsOf(low)); lost != nil || to.Scores().Table("quarter")[0].Score == 1 {
		t.Errorf("lost %v from %v", lost, to.Scores().Table("quarter"))
	}
}

func TestAStrangersArchiveIsRefusedWithItsCause(t *testing.T) {
	zipOf := func(count, size int, name string) []byte {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for i := range count {
			w, _ := archive.CreateRaw(&zip.FileHeader{Name: strings.ReplaceAll(name, "#", fmt.Sprint(i)), UncompressedSize64: uint64(size)})
			_, _ = w.Write(nil)
		}
		_ = archive.Close()
		return packed.Bytes()
	}
	for _, c := range []struct {
		name string
		file []byte
		want string
	}{
		{"cut off", zipOf(1, 0, "scores.json")[:40], "cut off"},
		{"a name that climbs", zipOf(1, 0, "saves/../../x.qsave"), "no Quarter data"},
		{"a name from the root", zipOf(1, 0, "/etc/scores.json"), "no Quarter data"},
		{"too large", zipOf(1, MaxBackup+1, "scores.json"), "larger than the limit"},
		{"too many saves", zipOf(maxBackupSaves+1, 0, "saves/earlier-#.qsave"), "limit of 64 saves"},
		{"too many files", zipOf(maxBackupFiles+1, 0, "#"), "limit of 50000 files"},
	} {
		if _, err := New(&files.Memory{}, nil).Unpack(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

type scrap struct{ file []byte }

func (s *scrap) Read() []byte      { return s.file }
func (s *scrap) Write(file []byte) { s.file = file }

func TestAGameLeftOnTheNotepadIsContinued(t *testing.T) {
	file, _ := veteran(t).files.Read("saves/continue.qsave", replay.MaxFile)
	pad, s := &scrap{file}, open(t, &files.Memory{})
	s.Recover(pad)
	s.Wait()
	if open(t, s.files).Saves()[keep.Continue] == nil || pad.file != nil {
		t.Errorf("saves %v, with %d bytes still on the notepad", s.Saves(), len(pad.file))
	}
}
