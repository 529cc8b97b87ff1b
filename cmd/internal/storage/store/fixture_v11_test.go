package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/input"
)

// v11 is what release 1.1 wrote: a player's folder, its backup, a link to one
// of its games, and replays and saves of every coin. Never change it.
var v11 = os.DirFS("testdata/v1.1")

func readV11(t *testing.T, name string) []byte {
	t.Helper()
	file, err := fs.ReadFile(v11, name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func openV11(t *testing.T) *Store {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1.1/data")); err != nil {
		t.Fatal(err)
	}
	return open(t, disk.New("", dir))
}

// checkWhole fails unless what was read from a document has every field and value that its file has.
func checkWhole[T any](t *testing.T, name string, read T) {
	t.Helper()
	var file struct{ Data json.RawMessage }
	var want bytes.Buffer
	if err := json.Unmarshal(readV11(t, "data/"+name), &file); err != nil {
		t.Fatal(err)
	}
	if err := json.Compact(&want, file.Data); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(read); err != nil || !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%s (%v):\n got %s\nwant %s", name, err, got, &want)
	}
}

func checkV11Settings(t *testing.T, s *Store) {
	t.Helper()
	want := settings.Default()
	want.Volume, want.MusicVolume, want.WindowWidth, want.FrameRate, want.Glow = 50, 30, 800, 30, 40
	want.Colours, want.ReducedMotion, want.Messages, want.HoldToFire, want.Speed = "green", true, false, true, 90
	want.Server = "http://127.0.0.1:8080/"
	want.UsePreset(settings.Presets[2])
	if got := s.Settings(); !reflect.DeepEqual(got, want) {
		t.Errorf("settings:\n got %+v\nwant %+v", got, want)
	}
	var mappings string
	s.ReadPadMappings(func(text string) error { mappings = text; return nil })
	s.Wait()
	s.Poll(time.Millisecond)
	if mappings != string(readV11(t, "data/gamecontrollerdb.txt")) {
		t.Errorf("gamepad mappings: %q", mappings)
	}
}

// checkV11Player checks all that both the folder and its backup hold.
func checkV11Player(t *testing.T, s *Store) {
	t.Helper()
	checkV11Settings(t, s)
	checkWhole(t, "profile.json", s.Profile())
	checkWhole(t, "medals.json", s.Medals())
	scores := s.Scores().List()
	if len(scores) != 6 {
		t.Fatalf("scores: %+v", scores)
	}
	checkWhole(t, "scores-archive-d51a4fe9b3795ff1.json", scores[:1])
	checkWhole(t, "scores.json", scores[1:])
	history, err := s.History(nil)
	if err != nil {
		t.Fatal(err)
	}
	checkWhole(t, "history/2026-12.json", history)
	for _, run := range history {
		if r, err := s.Replay(run.ID); err != nil || r.Score != run.Score || r.Ticks != run.Ticks || r.Marks != run.Marks {
			t.Errorf("the replay of %+v: %v", run, err)
		}
	}
	want := []keep.Place{keep.Continue, "earlier-5a128288a1fefb64", keep.Undo, "slot1", "slot2", "slot3"}
	if got := slices.Sorted(maps.Keys(s.Saves())); !slices.Equal(got, want) {
		t.Errorf("saves %q, want %q", got, want)
	}
	if problems := s.Problems(); problems != nil {
		t.Error(problems)
	}
}

func TestAPlayersFolderFrom11OpensWhole(t *testing.T) {
	s := openV11(t)
	checkV11Player(t, s)
	if size := s.WindowSize(s.Settings().WindowWidth); size != image.Pt(900, 700) {
		t.Errorf("the window is %v", size)
	}
	recent, _, _, err := recentFile.read(s)
	if err != nil {
		t.Fatal(err)
	}
	checkWhole(t, "recent.json", recent)
}

func TestABackupFrom11BringsInEverything(t *testing.T) {
	s := open(t, disk.New("", t.TempDir()))
	backup, err := s.Unpack(readV11(t, "backup.zip"))
	if err != nil || backup.Faults != nil {
		t.Fatal(err, backup)
	}
	s.Merge(backup, func(*settings.Settings) {})
	s.Wait()
	checkV11Player(t, open(t, s.files))
}

func TestALinkFrom11HoldsTheSameGameAsItsFile(t *testing.T) {
	linked, err := replay.DecodeLink(strings.TrimSpace(string(readV11(t, "link.txt"))))
	if err != nil {
		t.Fatal(err)
	}
	if stored, err := openV11(t).Replay(linked.ID); err != nil || !reflect.DeepEqual(linked, stored) {
		t.Errorf("%v:\nlink %+v\nfile %+v", err, linked, stored)
	}
}

func TestEveryReplayAndSaveFrom11PlaysAsItDid(t *testing.T) {
	found := map[string]bool{}
	for _, pattern := range []string{"games/*", "data/saves/*", "data/replays/*"} {
		names, _ := fs.Glob(v11, pattern)
		for _, name := range names {
			r, err := replay.Decode(bytes.NewReader(readV11(t, name)))
			if err == nil {
				err = playOn(r)
			}
			if err != nil || (r.State != nil) != (path.Ext(name) == saveExt) {
				t.Fatalf("%s: %v", name, err)
			}
			found[fmt.Sprint(r.Coin.Name, " ", r.Coin.Rules, path.Ext(name))] = true
		}
	}
	for _, rules := range []string{"quarter 1", "quarter 2", "school 2", "duel 2", "sprint 2", "coop 2", "flight 1", "voyage 1", "daily-voyage 1"} {
		if !found[rules+replayExt] || !found[rules+saveExt] {
			t.Errorf("%s lacks a replay or a save", rules)
		}
	}
}

// playOn verifies a replay. A save it loads and plays further, and verifies the whole.
func playOn(r *replay.Replay) error {
	if r.State != nil {
		game, err := session.Load(games, r)
		if err != nil {
			return err
		}
		for range 100 {
			game.Step(input.Held{input.Left})
		}
		r = game.Replay()
	}
	_, _, err := session.Verify(games, r)
	return err
}
