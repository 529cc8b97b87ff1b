// Package app is everything that the player sees in the window: a stack of
// screens, and the App that feeds them. It knows no window library, so tests
// can play it with made-up events.
//
// No screen sees the App. Each is handed the few parts that it uses.
package app

import (
	"cmp"
	"fmt"
	"image"
	"log/slog"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// Config is what the command line asks of the window.
type Config struct {
	Name, Version string
	Games         []game.Game
	Files         files.Files

	Coin      string            // if set, its game starts at once
	Options   map[string]string // of that coin
	Rules     int               // if set, the version that Coin, or else the first game, is played by
	Seed      *uint64           // if set, every game has it
	FirstSeed *uint64           // if set, the first game and its retries have it
	Ghost     *session.Tape     // flies beside those, on its own seed
	Watch     *session.Tape     // if set, the viewer opens on it
	Offer     *Offered          // if set, the title shows it, or asks what to do with it
	Online    Online
	Open      *Arrival // if set, it is opened as soon as it has been read
	Host      Host

	Fullscreen, Mute bool
	InPage           bool // of a browser, which has no window to size and nothing to quit
	Log              *slog.Logger
	Warn             func(line string) // for the terminal
}

// App is the program in the window.
type App struct {
	config Config
	shell
	store    *store.Store
	keeper   *keep.Keeper
	prefs    *preferences
	launcher *launcher

	window  windowSize
	pointer controls.Pointer
	waiting []controls.Event
	reading bool   // the store has been asked to read all the files
	quit    bool   // by its chord, which leaves the screens as closing the window does
	top     screen // as last logged
	canvas  vector.Canvas
}

// New reads the settings. Begin shows the first screen.
func New(config Config) *App {
	a := &App{config: config, store: store.New(config.Files, config.Games)}
	a.store.Notepad = config.Host.Notepad
	a.shell = newShell(config.Log, config.Warn, config.Games)
	a.inPage = config.InPage
	a.prefs = newPreferences(a.store, a.mixer, config.Fullscreen, config.Mute)
	a.window.keep = func(size image.Point) { a.store.KeepWindowSize(size, a.prefs.WindowWidth) }
	a.launcher = newLauncher(a.shell, config, a.store, a.prefs)
	a.keeper = a.launcher.keeper
	return a
}

// Begin shows the first screen, once the few files that it needs have been read.
func (a *App) Begin() {
	a.store.Wait()
	a.store.Glance()
	if g, err := game.Find(a.config.Games, a.config.Coin); err == nil {
		a.launcher.newGame(g, a.config.Options)
	} else {
		a.launcher.leave()
	}
	if a.config.Watch != nil {
		a.launcher.keepIfSent(a.config.Watch.Replay)
		a.launcher.replays.view(a.config.Watch)
	}
	if a.config.Offer != nil {
		a.launcher.offer(*a.config.Offer)
	}
	a.launcher.together.begin()
	if a.config.Open != nil {
		a.Open(*a.config.Open)
	}
	a.apply()
}

// Settings returns the player's choices as they stand.
func (a *App) Settings() *settings.Settings { return &a.prefs.Settings }

// WindowSize returns the size that the player last dragged the window to, if that still holds.
func (a *App) WindowSize() image.Point { return a.store.WindowSize(a.prefs.WindowWidth) }

// FrameRate returns the most frames a second that are wanted now, given the monitor's.
func (a *App) FrameRate(monitor float64) float64 {
	rate := cmp.Or(float64(a.prefs.FrameRate), monitor)
	if _, resting := a.top.(*title); resting {
		return min(rate, titleFrameRate)
	}
	return rate
}

// Mixer returns what the speaker is to play.
func (a *App) Mixer() *sound.Mixer { return a.mixer }

// Muted reports whether the player has turned the sound off.
func (a *App) Muted() bool { return a.prefs.muted }

// Complain tells the player of a problem that the platform has met.
func (a *App) Complain(err error) { a.complain(err) }

// SetLayout tells the app what the keys print.
func (a *App) SetLayout(layout input.Layout) { a.prefs.setLayout(layout) }

// LearnPads takes in SDL's gamepad mappings from a named source. Called before
// Begin, it leaves the last word to the player's own file.
func (a *App) LearnPads(source, mappings string) {
	if err := a.prefs.pads.Learn(mappings); err != nil {
		a.complain(fmt.Errorf("%s: %w", source, err))
	}
}

// ReadPads appends to events what the gamepads have done since the last call.
func (a *App) ReadPads(devices []controls.Device, events []controls.Event) []controls.Event {
	events, unknown := a.prefs.pads.Update(devices, events)
	for _, name := range unknown {
		a.notices.say(unknownPad(name))
	}
	return events
}

// Frame gives the top screen the events and the time that has passed, and then
// lets the stack move. Events that follow a change of screen wait for the next
// frame, so that they reach the screen they were meant for.
func (a *App) Frame(events []controls.Event, dt time.Duration) {
	top, ok := a.stack.Top()
	if !ok {
		return
	}
	if !a.reading && dt > 0 { // the first frame has been shown
		a.reading = true
		a.store.Refresh()
	}
	a.store.Poll(dt)
	a.tasks.poll(dt)
	a.window.update(dt)
	a.waiting = append(a.waiting, events...)
	for len(a.waiting) > 0 && !a.stack.Changing() && !a.tasks.holdsKeys() {
		p := a.pointer.Read(a.prefs.controls.Read(a.waiting[0]), a.canvas.Spots, a.prefs.controls)
		a.waiting = slices.Delete(a.waiting, 0, 1)
		if p.Kind == controls.Down || p.Kind == controls.PointerDown {
			a.tasks.abandon()
		}
		if !a.command(top, p) {
			top.press(p)
		}
	}
	a.launcher.together.update(dt)
	if !a.stack.Changing() {
		top.update(dt)
		a.launcher.follow()
	}
	a.apply()
	for _, problem := range a.store.Problems() {
		a.complain(problem)
	}
	a.notices.log(a.log)
	a.notices.update(dt)
	a.mixer.PlayMusic(a.music())
}

func (a *App) apply() {
	a.stack.Apply()
	if top, ok := a.stack.Top(); ok && top != a.top {
		a.top, a.canvas.Spots = top, a.canvas.Spots[:0]
		a.pointer.Forget()
		a.mixer.Hush()
		a.log.Info("screen", "name", top.Name())
	}
}

// command carries out the keys that work on every screen.
func (a *App) command(top screen, p controls.Press) (done bool) {
	if p.Kind == controls.Resized {
		a.window.resized(image.Pt(int(p.X), int(p.Y)))
		return true
	}
	if p.Kind != controls.Down || top.captures(p) {
		return false
	}
	if a.launcher.together.takes(p.Command) {
		return true
	}
	switch p.Command {
	case controls.Quarter:
		a.launcher.insertQuarter()
	case controls.Restart:
		a.launcher.restart()
	case controls.Quit:
		a.quit = true
	case controls.Mute:
		a.notices.say(a.prefs.toggleMute())
	case controls.Fullscreen:
		a.prefs.Fullscreen = !a.prefs.Fullscreen
	case controls.Screenshot:
		still := vector.Canvas{Look: a.canvas.Look, Segments: slices.Clone(a.canvas.Segments)}
		a.store.WriteScreenshot(still.PNG, func(path string) { a.notices.say("Screenshot: " + path) })
	default:
		return false
	}
	return true
}

// Draw returns the frame to show.
func (a *App) Draw() *vector.Canvas {
	c := &a.canvas
	c.Clear()
	c.Look = a.prefs.Look()
	a.prefs.controls.NameFifth(a.fifth())
	c.Keys = a.prefs.controls.Names(a.launcher.alone())
	c.Reword = a.launcher.rewording()
	foot := footOf(a.stack.Visible())
	c.Foot = foot + a.notices.height()
	for _, s := range a.stack.Visible() {
		c.Spots, c.Focus = c.Spots[:0], vector.Whole() // only the top screen can be pointed at
		s.draw(c)
	}
	if a.prefs.controls.OnTouch() {
		c.Magnify(c.Focus)
	}
	drawHover(c, a.pointer.Over(c.Spots))
	a.launcher.restoring.draw(c)
	a.tasks.draw(c)
	a.notices.draw(c, foot, a.top.inFlight())
	return c
}

// Still reports whether nothing will move until the player acts.
func (a *App) Still() bool {
	return a.top.still() && len(a.waiting) == 0 && !a.tasks.busy() && !a.InRoom()
}

// Done reports whether the player has quit.
func (a *App) Done() bool { return a.quit || a.stack.Empty() }

// Close autosaves, and waits until all is written. It returns an error if something
// is lost, or if the room that the command line asked for was never entered.
func (a *App) Close() error {
	a.launcher.endGame()
	a.window.flush()
	a.launcher.replays.sharing.wait()
	err := a.store.Close()
	for _, problem := range a.store.Problems() {
		a.log.Warn("problem", "error", textfile.OneLine(problem.Error()))
	}
	return cmp.Or(err, a.launcher.together.unreached)
}
