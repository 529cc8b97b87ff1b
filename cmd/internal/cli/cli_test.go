package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/gif"
	"image/png"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/release"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/app"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

type outcome struct {
	status   int
	out, err string
	window   *app.Config
}

func run(stdin, line string) outcome { return runGames(catalog.Games(), stdin, line) }

func runGames(games []game.Game, stdin, line string) (o outcome) {
	var out, err bytes.Buffer
	o.status = Run(Program{
		Name: "quarter", Games: games, Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &err,
		Window: func(c app.Config) error { o.window = &c; return nil },
	}, strings.Fields(line))
	o.out, o.err = out.String(), err.String()
	return o
}

// states runs a command that must work, and reads its lines.
func states(t *testing.T, stdin, line string) (all []report.State) {
	t.Helper()
	o := run(stdin, line)
	if o.status != 0 {
		t.Fatalf("%s: %s", line, o.err)
	}
	for text := range strings.Lines(o.out) {
		var s report.State
		if err := json.Unmarshal([]byte(text), &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func last(t *testing.T, stdin, line string) report.State {
	t.Helper()
	all := states(t, stdin, line)
	return all[len(all)-1]
}

func TestSimPrintsTheStateInItsFixedForm(t *testing.T) {
	got := run("5\n1 fire", "sim --coin flight --keys -").out
	got = regexp.MustCompile(`"hash":"[0-9a-f]{16}"|"id":\d+`).ReplaceAllString(got, "_")
	want := `{"tick":6,_,"phase":"playing","wave":0,"players":[{"score":0,"ships":1}],"objects":[` +
		`{_,"kind":"ship","player":1,"x":512,"y":384,"vx":0,"vy":0,"heading":64},` +
		`{_,"kind":"missile","player":1,"x":512,"y":403.9375,"vx":0,"vy":7.9375}],"events":[{"kind":"fire"}]}` + "\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestHowLongSimRuns(t *testing.T) {
	for line, want := range map[string]int{"sim --keys -": 30, "sim --keys - --ticks 50": 50, "sim --ticks 0": 0, "sim --coin flight": anHour} {
		if got := last(t, "10\n20 left", line).Tick; got != want {
			t.Errorf("%s ends at tick %d, want %d", line, got, want)
		}
	}
	if end := last(t, "", "sim"); end.Phase != space.Lost || end.Players[0].Ships != 0 {
		t.Errorf("left alone, the game ends as %+v", end)
	}
	if trace := states(t, "", "sim --ticks 5 --trace"); len(trace) != 5 || trace[0].Events[0].Coin != "quarter" {
		t.Errorf("the trace is %+v", trace)
	}
}

func TestAQuarterInAScriptStartsTheSameSeedAgain(t *testing.T) {
	if got, want := last(t, "300 left fire\n200 quarter", "sim --coin flight --seed 5 --keys -"), last(t, "", "sim --seed 5 --ticks 200"); got.Hash != want.Hash {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSaveLoadRecordVerifyAndExport(t *testing.T) {
	t.Chdir(t.TempDir())
	const first, second = "200 left\n1 fire\n99 thrust\n", "1 fire\n300 right\n"
	want := last(t, first+second, "sim --keys -")
	last(t, first, "sim --keys - --save a.qsave")
	loaded := last(t, second, "sim --keys - --load a.qsave --record a.qreplay --png a.png")
	if verified := last(t, "", "verify a.qreplay"); loaded.Hash != want.Hash || verified.Hash != want.Hash {
		t.Errorf("hashes %s and %s, want %s", loaded.Hash, verified.Hash, want.Hash)
	}
	picture, _ := os.ReadFile("a.png")
	if img, err := png.Decode(bytes.NewReader(picture)); err != nil || img.Bounds().Dx() != 1024 {
		t.Errorf("the picture: %v", err)
	}

	o := run("", "export a.qreplay a.gif --from 200 --to 323")
	file, _ := os.ReadFile("a.gif")
	movie, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || !strings.HasSuffix(o.err, "100%\n") {
		t.Fatalf("%v, %+v", err, o)
	}
	if n := len(movie.Image); n*movie.Delay[0] != 201 || movie.LoopCount != 0 || bytes.Equal(movie.Image[0].Pix, movie.Image[n-1].Pix) {
		t.Errorf("two seconds of play became %d frames of %d hundredths", n, movie.Delay[0])
	}
	if o := run("", "watch a.qreplay --mute"); o.window.Watch.Replay.Ticks != 601 || !o.window.Mute {
		t.Errorf("the window got %+v", o.window)
	}
}

func TestAnErrorIsOneLineAndAStatus(t *testing.T) {
	t.Chdir(t.TempDir())
	last(t, "", "sim --ticks 300 --record good")
	forged, _ := textfile.Read("good", replay.Decode)
	forged.Score = 99_990
	if err := (Program{}).writeReplay("forged", forged); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"--nonsense", 2, "--nonsense"},
		{"simulate", 2, "simulate"},
		{"--coin dime", 2, `no coin called "dime" (try quarter,`},
		{"sim --seed x", 2, "--seed"},
		{"sim --skill expert", 2, "needs --pilot"},
		{"sim --pilot --skill ace", 2, "novice"},
		{"sim --ticks -1", 2, "--ticks"},
		{"sim --option level=2", 2, `quarter has no option "level"`},
		{"sim --load good --seed 2", 2, "from the save"},
		{"sim --ticks 0 --save x", 2, "before the first tick"},
		{"export good x --from 400", 2, "the replay has 300"},
		{"export good good", 2, "would replace the replay"},
		{"sim --keys -", 1, `standard input: line 2: "jump"`},
		{"sim --keys \x1b[2J", 1, "?[2J: no such file"},
		{"help nope", 2, `no command called "nope"`},
		{"restore good", 1, "good: it is not a backup"},
		{"sim --ticks 1 --png no/x.png", 1, "no/x.png: no such file"},
		{"verify .", 1, ".: is a directory"},
		{"verify forged", 1, "forged: it disagrees at tick 300: the score is 0, but it claims 99990"},
		{"watch forged", 1, "forged: it disagrees"},
		{"--ghost good", 1, "has no ghost"},
		{".", 2, "neither a command nor a file"},
		{"good --coin duel", 2, "has its own game"},
		{"forged", 1, "forged: it disagrees"},
		{"sim --load good --rules 1", 2, "from the save"},
		{"sim --load - --keys -", 2, "both read standard input"},
		{"sim --rules 0", 2, "no version 0"},
		{"--rules 99", 2, "no version 99"},
		{"sim --ticks 4294967296", 2, "from 0 to 4294967295"},
		{"export good x --to 1.5", 2, "neither a tick nor a time"},
		{"verify -", 1, "standard input: it is not a Quarter replay"},
		{"scores --data nowhere", 1, "nowhere: there is no such folder"},
		{"scores --json --data good", 1, "takes a folder"},
		{"sim --trace --png no/x.png", 1, "no/x.png: no such file"},
		{"sim --trace --save .", 1, ".: is a directory"},
		{"--log no/log", 1, "no/log: no such file"},
	} {
		o := run("1\n2 jump", c.line)
		if o.status != c.status || o.out != "" || o.window != nil || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, c.want) {
			t.Errorf("%q gave %+v, want status %d and %q", c.line, o, c.status, c.want)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for line, want := range map[string]string{"--help": "--ghost", "sim --help": "--trace", "verify -h": "<file>", "help": "--rules", "help export": "--from", "--version": "quarter " + release.Number} {
		if o := run("", line); o.status != 0 || o.window != nil || !strings.Contains(o.out, want) {
			t.Errorf("%s gave %+v", line, o)
		}
	}
}

func TestScores(t *testing.T) {
	if o := run("", "scores --json --data "+t.TempDir()); o.out != "[]\n" {
		t.Errorf("with no scores: %+v", o)
	}
	if o := run("", "scores --json --data nowhere"); o.status != 0 || o.out != "[]\n" || !strings.Contains(o.err, "no such folder") {
		t.Errorf("with no folder: %+v", o)
	}
	const data = " --data ../storage/store/testdata/v1"
	var ranked []rankedScore
	if err := json.Unmarshal([]byte(run("", "scores --json"+data).out), &ranked); err != nil || len(ranked) == 0 || ranked[0].Rank != 1 {
		t.Fatalf("%v: %+v", err, ranked)
	}
	for _, s := range ranked {
		result := (&keep.Entry{Timed: s.Timed, Header: replay.Header{Score: s.Score, Ticks: s.Ticks}}).Result()
		if end := last(t, "", "verify "+s.Replay); end.Tick != s.Ticks || !strings.Contains(run("", "scores"+data).out, result) {
			t.Errorf("%+v is not printed, or its replay ends as %+v", s, end)
		}
	}
}

func TestThePilotFliesEveryShipThatHasNoScript(t *testing.T) {
	for _, c := range []struct {
		keys, line string
		scoring    [2]bool
	}{
		{"", "--pilot", [2]bool{true, true}},
		{"1 left", "--pilot", [2]bool{false, true}},
		{"1 p2.left", "--pilot", [2]bool{true, false}},
		{"", "--option partner=computer", [2]bool{false, true}},
	} {
		p := last(t, c.keys, "sim --coin coop --keys - --ticks 220 "+c.line).Players
		if [2]bool{p[0].Score > 0, p[1].Score > 0} != c.scoring {
			t.Errorf("%q with %s: %+v", c.keys, c.line, p)
		}
	}
}

func TestAPilotedGameGoesOnFromASaveAsItWouldHave(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, coin := range []string{"quarter", "duel --option level=1"} {
		last(t, "", "sim --pilot --ticks 777 --save a --coin "+coin)
		got, want := last(t, "", "sim --pilot --ticks 500 --load a --record b"), last(t, "", "sim --pilot --ticks 1277 --coin "+coin)
		if r, _ := textfile.Read("b", replay.Decode); got.Hash != want.Hash || !r.Marks.Computer {
			t.Errorf("%s: %s, want %s; marks %q", coin, got.Hash, want.Hash, r.Marks)
		}
	}
}

func TestAPilotWithMoreSkillScoresMore(t *testing.T) {
	var totals []int
	for _, skill := range []string{"--skill novice", "--skill regular", "--skill expert", ""} {
		total := 0
		for seed := range 8 {
			total += last(t, "", fmt.Sprint("sim --pilot --ticks 5000 --seed ", seed, " ", skill)).Players[0].Score
		}
		totals = append(totals, total)
	}
	if !slices.IsSorted(totals) || totals[0] == 0 {
		t.Errorf("from the novice to the computer's best, they score %v", totals)
	}
}
