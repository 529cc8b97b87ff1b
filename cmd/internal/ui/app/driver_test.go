package app

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/flight"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/objects/catalog"
)

const frame = kittest.Frame

// driver plays the app as a player would, without a window.
type driver struct {
	*App
	as       *kittest.Player
	t        testing.TB
	dir      string
	warnings []string
	copied   string
	flight   *flight.Flight   // the last in a room
	pending  []controls.Event // for the next frame of until or of a party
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
	config.Host.Paste = func() string { return d.copied }
	config.Host.Copy = func(text string) bool { d.copied = text; return true }
	d.App = New(config)
	d.as = &kittest.Player{View: d.View, T: t, Play: d.Frame}
	cockpit := d.rooms.Cockpit
	d.rooms.Cockpit = func(name string, f *flight.Flight, company flight.Company) kit.Screen {
		d.flight = f
		return cockpit(name, f, company)
	}
	d.Begin()
	d.store.Refresh()
	d.store.Wait()
	d.follow()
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
	d.as.Send(events...)
	d.Draw()
}

func (d *driver) step() {
	d.Frame(d.pending, frame)
	d.pending = nil
}

func (d *driver) finishTasks() { d.as.FinishTasks() }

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
	d.openStored(e, session.OpenTape, func(opened *session.Tape) { tape = opened })()()
	return tape
}

func (d *driver) keys(names string) {
	d.as.Keys(names)
	d.Draw()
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
		if d.step(); frames > 100_000 {
			d.t.Fatalf("it never happened; the screen is %s", d.Top().Name())
		}
	}
	d.Draw()
}

func (d *driver) rows() []kit.Row {
	d.Refresh()
	return d.Page().Rows
}

// written returns every line of text in the picture, with its placeholders filled in.
func (d *driver) written() (lines []string) {
	d.canvas.Trace = true
	d.Refresh()
	for _, w := range d.Draw().Written {
		lines = append(lines, d.canvas.Spell(w.Text))
	}
	return lines
}

func (d *driver) shows(words string) bool {
	return slices.ContainsFunc(d.written(), func(line string) bool { return strings.Contains(line, words) })
}

func (d *driver) offers(label string) bool { return d.as.Row(label) >= 0 }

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
		if d.Top().Name() == "title" && !d.offers(label) {
			d.choose(pageOf(label))
		}
		d.as.Pick(label)
	}
}

func (d *driver) wantScreen(name string) {
	d.t.Helper()
	if d.Done() || d.Top().Name() != name {
		d.t.Fatalf("the screen is %s (done: %v), want %s", d.Top().Name(), d.Done(), name)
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
	d.until(func() bool { return d.Top().Name() == "lost" })
}

func (d *driver) noticed(words string) bool {
	d.store.Wait()
	d.wait(1)
	return slices.ContainsFunc(d.Said(), func(text string) bool { return strings.Contains(text, words) })
}

// watched returns the tape that the viewer is playing.
func (d *driver) watched() *session.Tape { return d.Page().Heard.(*session.Tape) }

// clickAt is a mouse's down and up, after a pause that no double click has.
func (d *driver) clickAt(x, y float64) {
	d.Frame(nil, time.Second/2)
	d.send(controls.Event{Kind: controls.PointerDown, X: x, Y: y}, controls.Event{Kind: controls.PointerUp, X: x, Y: y})
}

// click presses elements where they are drawn, as the window reports it.
func (d *driver) click(names ...string) {
	d.t.Helper()
	for _, name := range names {
		i := d.as.Find(name)
		if i < 0 {
			d.t.Fatalf("the %s screen has nothing called %q", d.Top().Name(), name)
		}
		d.clickAt(d.Place(&d.Elements[i]).Centre())
	}
}
