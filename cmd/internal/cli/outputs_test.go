package cli

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/quarter/quarter/objects/catalog"
)

// playersFiles fills a new working folder.
func playersFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	last(t, "", "sim --coin sprint --ticks 9 --save a.qsave --record a.qreplay --png a.png")
	last(t, "", "sim --ticks 9 --record nameless")
	err := errors.Join(
		os.WriteFile("k", []byte("5 left\n"), 0o666), os.WriteFile("cut.qsave", []byte{0x1f}, 0o666),
		os.WriteFile("scores.json", []byte("{}"), 0o666), os.WriteFile("settings.toml", []byte("#"), 0o666),
		os.Link("k", "hard"), os.Symlink("k", "soft"), os.Symlink("new", "dangling"), os.Symlink(".", "here"))
	if err != nil {
		t.Fatal(err)
	}
}

func contents() map[string]string {
	all := map[string]string{}
	entries, _ := os.ReadDir(".")
	for _, e := range entries {
		data, _ := os.ReadFile(e.Name())
		all[e.Name()] = string(data)
	}
	return all
}

func TestAnOutputThatWouldDestroySomethingIsRefusedBeforeAnyWork(t *testing.T) {
	playersFiles(t)
	before := contents()
	for line, want := range map[string]string{
		"sim --trace --keys k --record k":            "--record would replace the key script",
		"sim --keys k --save hard":                   "the key script",
		"sim --keys soft --png here/k":               "the key script",
		"sim --load a.qsave --record ./a.qsave":      "--record would replace the save",
		"sim --load a.qsave --png a.qsave":           "the save",
		"sim --save new --record here/new":           "--save and --record would write to the same file",
		"sim --record dangling --png new":            "the same file",
		"sim --save k --png hard":                    "the same file",
		"sim --trace --record -":                     "the same file",
		"sim --save fine --png a.qsave":              "--png would replace a save",
		"sim --record a.qsave":                       "replace a save",
		"sim --save a.qreplay":                       "replace a replay",
		"sim --png cut.qsave":                        "replace a save",
		"export nameless a.qreplay":                  "the GIF would replace a replay",
		"export a.qreplay nameless":                  "replace a replay",
		"watch a.qreplay --log here/a.qreplay":       "--log would replace the replay",
		"a.qsave --log a.qsave":                      "the file to open",
		"--ghost a.qreplay --log a.qreplay":          "the ghost",
		"--log a.qreplay":                            "replace a replay",
		"--data here --log medals.json":              "the game's own files",
		"backup gamecontrollerdb.txt --data .":       "the gamepad mappings",
		"--data here --log scores.json":              "the game's own files",
		"watch a.qsave --data . --log settings.toml": "the settings",
	} {
		o := run("", line)
		if o.status != wrongUsage || o.out != "" || o.window != nil || !strings.Contains(o.err, want) {
			t.Errorf("%s gave %+v, want %q", line, o, want)
		}
		if !maps.Equal(contents(), before) {
			t.Fatalf("%s changed the files", line)
		}
	}
}

func TestAnOutputReplacesAnEarlierOneOfItsKind(t *testing.T) {
	playersFiles(t)
	last(t, "", "sim --load a.qsave --ticks 5 --save a.qsave --record a.qreplay --png a.png")
	for _, name := range []string{"a.qsave", "a.qreplay"} {
		if got := last(t, "", "verify "+name).Tick; got != 14 {
			t.Errorf("%s ends at tick %d, want 14", name, got)
		}
	}
	for _, line := range []string{"export a.qsave a.gif", "--log log", "sim --ticks 1 --save " + os.DevNull + " --record " + os.DevNull} {
		if first, again := run("", line), run("", line); first.status != done || again.status != done {
			t.Errorf("%s gave %q and then %q", line, first.err, again.err)
		}
	}
}

func TestARedirectedStreamIsKnownByItsFile(t *testing.T) {
	playersFiles(t)
	in, _ := os.Open("k")
	out, _ := os.Create("out")
	defer func() { _, _ = in.Close(), out.Close() }()
	p := Program{Name: "quarter", Games: catalog.Games(), Stdin: in, Stdout: out, Stderr: io.Discard}
	if status := Run(p, strings.Fields("sim --keys - --record k")); status != wrongUsage {
		t.Errorf("recording over standard input gave status %d", status)
	}
	Run(p, strings.Fields("sim --keys - --record out"))
	written, _ := os.ReadFile("out")
	verified := run("", "verify out")
	state, _, _ := strings.Cut(verified.out, `,"coin":{`)
	if verified.status != done || !bytes.HasSuffix(written, []byte(state+"}\n")) {
		t.Errorf("want the replay and then the state, got %q (%s)", written, verified.err)
	}
}
