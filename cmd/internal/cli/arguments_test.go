package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

func TestWholeNumbersAreDecimal(t *testing.T) {
	for text, want := range map[string]int{"010": 10, "09": 9, "0": 0, "000": 0, "100": 100, "0_10": 10, "0x10": 16, "0o10": 8, "0b10": 2, "1_0": 10} {
		if o := run("", "--seed "+text); o.window == nil || *o.window.Seed != uint64(want) {
			t.Errorf("--seed %s gave %+v, want %d", text, o, want)
		}
		if got := last(t, "", "sim --ticks "+text).Tick; got != want {
			t.Errorf("--ticks %s played %d, want %d", text, got, want)
		}
	}
}

func TestAMomentIsATickOrATime(t *testing.T) {
	for text, want := range map[string]moment{
		"010": 10, "0:00": 0, "0:10": 616, "10s": 616, "1:02.5": 3846, "1m2.5s": 3846, "60:00": 221_485, "1:00:00": 221_485,
	} {
		var got moment
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%s is tick %d (%v), want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "1.5", "1:75", "1:5", "1:75:00", "-3s", "ten"} {
		if new(moment).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestEveryPathMayBeginWithATilde(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(t.TempDir())
	_ = os.WriteFile(filepath.Join(home, "k"), []byte("5"), 0o666)
	for _, line := range []string{
		"sim --coin sprint --keys=~/k --save=~/s --record=~/r --png=~/p", "sim --load=~/s --ticks 1", "verify ~/r",
		"export ~/r ~/g", "watch ~/r --log=~/l", "~/r", "--ghost=~/r", "scores --data=~",
	} {
		if o := run("", line); o.status != done {
			t.Errorf("%s: %s", line, o.err)
		}
	}
	if got := run("", "--data=~/x").window.Files.Path("lock"); got != filepath.Join(home, "x", "lock") {
		t.Errorf("the data is at %s", got)
	}
}

func TestAFileAloneIsOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	last(t, "", "sim --ticks 9 --save save --record replay")
	last(t, "", "sim --save ended")
	piped := run("", "sim --ticks 9 --record -").out
	for line, kind := range map[string]replay.Kind{"replay": "replay", "--mute replay": "replay", "-": "replay", "ended": "save", "save --mute": "save"} {
		if o := run(piped, line); o.window == nil || o.window.Offer.Tape.Replay.Kind != kind {
			t.Errorf("%s gave %+v", line, o)
		}
	}
}

func TestExportWarnsBeforeAHugeGIF(t *testing.T) {
	t.Chdir(t.TempDir())
	r, _ := replay.Decode(strings.NewReader(run("", "sim --coin flight --ticks 40000 --record -").out))
	r.Hashes[0]++ // so that the export stops early
	_ = Program{}.writeReplay("long", r)
	if o := run("", "export long x --from 5s"); !strings.HasPrefix(o.err, "quarter: warning: 10:45") {
		t.Errorf("ten minutes: %s", o.err)
	}
	if o := run("", "export long x --to 0:00.1"); o.status != done || strings.Contains(o.err, "warning") {
		t.Errorf("a moment: %s", o.err)
	}
}

func TestRulesApplyToTheCoinThatIsNamed(t *testing.T) {
	first, second := catalog.Games()[0], catalog.Games()[0]
	first.Name, first.Rules, second.Name, second.Rules = "first", 2, "second", 2
	games := []game.Game{first, second}
	for _, c := range []struct {
		keys, flags string
		want        int
	}{
		{"5", "", 2},
		{"5", "--rules 1", 1},
		{"5", "--rules 2", 2},
		{"5", "--coin second --rules 01", 1},
		{"5\n5 quarter", "--rules 1", 1},
		{"5\n5 quarter", "--coin second --rules 1", 2},
	} {
		o := runGames(games, c.keys, "sim --keys - --record - "+c.flags)
		if r, err := replay.Decode(strings.NewReader(o.out)); err != nil || r.Coin.Rules != c.want {
			t.Errorf("%q with %q: %+v, %v %s; want rules %d", c.keys, c.flags, r, err, o.err, c.want)
		}
	}
	if o := runGames(games, "", "--rules 1"); o.window.Rules != 1 || o.window.Coin != "" {
		t.Errorf("the window got %+v", o.window)
	}
}
