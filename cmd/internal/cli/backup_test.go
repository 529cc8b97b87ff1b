package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

func TestALinkOpensWhereverAReplayDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, coin := range []string{"quarter", "sprint"} {
		want := last(t, "", "sim --pilot --ticks 300 --record a.qreplay --coin "+coin)
		r, _ := textfile.Read("a.qreplay", replay.Decode)
		fragment, _ := replay.Fragment(r)
		link := "http://127.0.0.1/" + fragment
		if got := last(t, "", "verify "+link); got.Hash != want.Hash {
			t.Errorf("%s: the link ends in %s, not %s", coin, got.Hash, want.Hash)
		}
		if o := run("", link); o.window == nil || o.window.Offer.Tape.Replay.Kind != replay.ALink {
			t.Errorf("%s: %+v", coin, o)
		}
		if o := run("", "watch "+link); o.window == nil || o.window.Watch == nil {
			t.Errorf("%s: watch: %+v", coin, o)
		}
		if o := run("", "export "+link+" a.gif --to 5"); o.status != 0 {
			t.Errorf("%s: export: %s", coin, o.err)
		}
		if o := run("", "verify "+link[:80]); o.status != failed || !strings.HasPrefix(o.err, "quarter: the link: it is cut off") {
			t.Errorf("%s: %+v", coin, o)
		}
	}
}

// inOldData moves into a new folder, in which "data" is a player's folder from before there were records.
func inOldData(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir+"/data", os.DirFS("../storage/store/testdata/v1.1/data")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func listed[T keptGame | rankedScore](t *testing.T, line string) (rows []T) {
	t.Helper()
	o := run("", line)
	if err := json.Unmarshal([]byte(o.out), &rows); err != nil || o.err != "" {
		t.Fatalf("%s: %v, %s", line, err, o.err)
	}
	return rows
}

func TestABackupIsWrittenOfferedAndRestored(t *testing.T) {
	inOldData(t)
	if o := run("", "backup all.zip --data data"); o.status != 0 {
		t.Fatal(o.err)
	}
	if o := run("", "all.zip --data other"); o.window == nil || o.window.Open == nil {
		t.Errorf("%+v", o)
	}
	for _, want := range []string{"new games: 13; new scores: 6\n", "new games: 0; new scores: 0\n"} {
		if o := run("", "restore all.zip --data other"); o.status != done || o.out != want {
			t.Errorf("got %+v, want %q", o, want)
		}
	}
	games := listed[keptGame](t, "games --json --data other")
	if len(games) != 13 || !slices.IsSortedFunc(games, func(a, b keptGame) int { return b.Date.Compare(a.Date) }) {
		t.Fatalf("the games are %+v", games)
	}
	for _, g := range games {
		if end := last(t, "", "verify "+g.File); end.Tick != g.Ticks || end.Coin.Seed != g.Seed || *end.Marks != g.Marks || !strings.Contains(g.File, string(g.Record)) {
			t.Errorf("%+v verifies as %+v", g, end)
		}
	}
	if lines := strings.Count(run("", "games --data other").out, "\n"); lines != len(games) {
		t.Errorf("as text there are %d lines", lines)
	}
}

func TestABackupsSettingsComeOnlyIfAskedFor(t *testing.T) {
	inOldData(t)
	packed := run("", "backup - --data data").out
	for flag, want := range map[string]bool{"": false, "--settings": true} {
		other := t.TempDir()
		if o := run(packed, "restore - --data "+other+" "+flag); o.status != done {
			t.Fatal(o.err)
		}
		text, _ := os.ReadFile(filepath.Join(other, "settings.toml"))
		chosen, _ := settings.Read(string(text))
		_, missing := os.Stat(filepath.Join(other, "gamecontrollerdb.txt"))
		if (chosen.Speed == 90) != want || (missing == nil) != want {
			t.Errorf("with %q the speed is %d, and the gamepad mappings give %v", flag, chosen.Speed, missing)
		}
	}
}

func TestABackupDestroysNothing(t *testing.T) {
	inOldData(t)
	for _, line := range []string{"backup good.zip --data data", "restore good.zip --data new"} {
		if o := run("", line); o.status != done {
			t.Fatal(o.err)
		}
	}
	record := listed[keptGame](t, "games --json --data new")[0].File
	facts, _ := filepath.Glob("new/facts/*")
	if err := os.Symlink("data/history", "link"); err != nil {
		t.Fatal(err)
	}
	for out, data := range map[string]string{
		"good.zip": t.TempDir(), "data/scores.json": "data", "data/history/2026-12.json": "data", "link/2026-12.json": "data",
		"data/saves/slot1.qsave": "data", record: "new", facts[0]: "new",
	} {
		before, _ := os.ReadFile(out)
		o := run("", "backup "+out+" --data "+data)
		if after, _ := os.ReadFile(out); o.status == done || len(before) == 0 || !bytes.Equal(before, after) {
			t.Errorf("a backup of %s over %s gave %+v", data, out, o)
		}
	}
}

func TestListingChangesNoFile(t *testing.T) {
	inOldData(t)
	names := func() []string {
		top, _ := filepath.Glob("data/*")
		below, _ := filepath.Glob("data/*/*")
		return append(top, below...)
	}
	before := names()
	scores, games := listed[rankedScore](t, "scores --json --data data"), listed[keptGame](t, "games --json --data data")
	if len(scores) != 6 || len(games) != 13 || !slices.Equal(names(), before) {
		t.Errorf("there are %d scores and %d games, and the files are %q", len(scores), len(games), names())
	}
}

func TestEveryGameOfSimsIsMarkedAsTheComputersAndVerifySaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	last(t, "200 left fire", "sim --coin sprint --seed 7 --keys - --record a --save b")
	o := run("", "verify a missing b")
	if lines := strings.Count(o.out, "\n"); o.status != failed || lines != 2 || strings.Count(o.err, "\n") != 1 {
		t.Errorf("with one file of three missing: %+v", o)
	}
	for _, end := range states(t, "", "verify a b") {
		if end.Coin.Name != "sprint" || end.Coin.Seed != 7 || *end.Marks != (replay.Marks{Computer: true}) {
			t.Errorf("the coin is %+v, and the marks %q", end.Coin, end.Marks)
		}
	}
}

func TestALinkInATextOpensFromAFileOrStandardInput(t *testing.T) {
	t.Chdir(t.TempDir())
	want := last(t, "", "sim --pilot --ticks 300 --record a.qreplay")
	r, _ := textfile.Read("a.qreplay", replay.Decode)
	fragment, _ := replay.Fragment(r)
	game, room := "Beat this! <http://127.0.0.1/"+fragment+">\r\n", "Join us (http://127.0.0.1/#room=ABCDEFGHIJKL)."
	if err := errors.Join(os.WriteFile("game.txt", []byte(game), 0o666), os.WriteFile("room.txt", []byte(room), 0o666)); err != nil {
		t.Fatal(err)
	}
	for _, end := range states(t, game, "verify - game.txt") {
		if end.Hash != want.Hash {
			t.Errorf("it ends in %s, not %s", end.Hash, want.Hash)
		}
	}
	for _, line := range []string{"room.txt", "-", "join room.txt", "join -"} {
		if o := run(room, line); o.window == nil || o.window.Online.Join.String() != "http://127.0.0.1/#room=ABCDEFGHIJKL" {
			t.Errorf("%s gave %+v", line, o)
		}
	}
}
