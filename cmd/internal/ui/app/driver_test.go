package app

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
)

const frame = time.Second / 60

// driver plays the app as a player would, without a window.
type driver struct {
	*App
	t        testing.TB
	dir      string
	warnings []string
}

func launch(t *testing.T, config Config) *driver { return launchIn(t, t.TempDir(), config) }

// launchIn starts the program with the stock games, on the files in a folder.
func launchIn(t testing.TB, dir string, config Config) *driver {
	t.Helper()
	config.Games = append(catalog.Games(), config.Games...)
	if config.Files == nil {
		config.Files = disk.New("quarter", dir)
	}
	d := launchWith(t, config)
	d.dir = dir
	t.Cleanup(d.store.Wait)
	return d
}

func launchWith(t testing.TB, config Config) *driver {
	d := &driver{t: t}
	config.Name, config.Log = "quarter", slog.New(slog.DiscardHandler)
	config.Warn = func(line string) { d.warnings = append(d.warnings, line) }
	if config.Ghost == nil && config.FirstSeed == nil {
		config.Seed = new(uint64(1))
	}
	d.App = New(config)
	d.Begin()
	d.store.Refresh()
	d.store.Wait()
	d.launcher.follow()
	d.finishTasks()
	return d
}

// relaunch closes the program and starts it again on the same files.
func (d *driver) relaunch() *driver {
	d.t.Helper()
	if err := d.Close(); err != nil {
		d.t.Fatal(err)
	}
	return launchIn(d.t, d.dir, Config{})
}

func (d *driver) send(events ...controls.Event) {
	d.Frame(events, frame)
	for d.finishTasks(); len(d.waiting) > 0 && !d.Done(); d.finishTasks() {
		d.Frame(nil, frame)
	}
	d.Draw()
}

func (d *driver) finishTasks() {
	for d.tasks.busy() {
		d.tasks.finishOne()
		d.apply()
	}
}

func (d *driver) session() *session.Session { return d.keeper.Session() }
func (d *driver) kept() *keep.Library       { return d.store.Library() }

// scores returns every table's, one after another.
func (d *driver) scores() (all []*keep.Entry) {
	for _, name := range d.kept().TableNames() {
		all = append(all, d.kept().Table(name)...)
	}
	return all
}

// games returns the list of Recent games, once all has been stored.
func (d *driver) games() []*keep.Entry {
	d.store.Wait()
	return d.kept().Entries(func(e *keep.Entry) bool { return e.Listed })
}

func (d *driver) storedTape(e *keep.Entry) (tape *session.Tape) {
	d.launcher.replays.open(e, session.OpenTape, func(opened *session.Tape) { tape = opened })()()
	return tape
}

// keys taps each key, all within one frame. "pad:a" is a gamepad's button.
func (d *driver) keys(names string) {
	var events []controls.Event
	for name := range strings.FieldsSeq(names) {
		e := controls.Event{Key: input.Key(strings.Replace(name, ":", " ", 1))}
		if strings.HasPrefix(name, "pad:") {
			e.Pad = 1
		}
		events = append(events, e)
		if text := input.Layout(nil).Prints(e.Key); text != "" {
			events = append(events, controls.Event{Kind: controls.Typed, Rune: rune(text[0])})
		}
		e.Kind = controls.Up
		events = append(events, e)
	}
	d.send(events...)
}

func (d *driver) wait(frames int) {
	for range frames {
		d.Frame(nil, frame)
	}
	d.Draw()
}

func (d *driver) until(done func() bool) {
	d.t.Helper()
	for frames := 0; !done(); frames++ {
		if d.Frame(nil, frame); frames > 100_000 {
			d.t.Fatalf("it never happened; the screen is %s", d.top.Name())
		}
	}
	d.Draw()
}

func (m *menu) self() *menu { return m }

func (d *driver) menu() *menu { return d.top.(interface{ self() *menu }).self() }

func (d *driver) offers(label string) bool {
	return slices.ContainsFunc(d.menu().items, func(it item) bool { return it.label == label })
}

// pageOf returns the row of the title that a label lies behind.
func pageOf(label string) string {
	if slices.Contains([]string{"High scores", "Medals and records", "Recent games", "Load game"}, label) {
		return "Scores and saves"
	}
	return "Games"
}

// choose goes through menus by their labels, with the arrow keys and Enter.
// From the title it also looks one page further.
func (d *driver) choose(labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		if d.top.Name() == "title" && !d.offers(label) {
			d.choose(pageOf(label))
		}
		if !d.offers(label) {
			d.t.Fatalf("the %s screen does not offer %q", d.top.Name(), label)
		}
		for m := d.menu(); m.items[m.at].label != label; {
			d.keys("down")
		}
		d.keys("enter")
	}
}

func (d *driver) wantScreen(name string) {
	d.t.Helper()
	if d.Done() || d.top.Name() != name {
		d.t.Fatalf("the screen is %s (done: %v), want %s", d.top.Name(), d.Done(), name)
	}
}

// score starts a game and shoots until it has scored.
func (d *driver) score() {
	d.keys("q")
	for d.session().Score() == 0 {
		d.keys("k d")
		d.wait(5)
	}
}

// lose plays a game to its end.
func (d *driver) lose() {
	d.score()
	d.until(func() bool { return d.top.Name() == "lost" })
}

func (d *driver) noticed(words string) bool {
	d.store.Wait()
	d.wait(1)
	return slices.ContainsFunc(*d.notices, func(n notice) bool { return strings.Contains(n.text, words) })
}
