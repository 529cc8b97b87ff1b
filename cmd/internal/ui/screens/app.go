// Package screens is everything that the player sees in the window: a stack of
// screens, and the App that feeds them. It knows no window library, so tests
// can play it with made-up events.
package screens

import (
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/flow"
	"github.com/quarter/quarter/cmd/internal/ui/stack"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// Config is what the command line asks of the window.
type Config struct {
	Name, Version string
	Games         []game.Game

	Coin    string            // if set, its game starts at once
	Options map[string]string // of that coin
	Seed    *uint64           // if set, every game has it
	Ghost   *session.Tape     // flies beside games on its seed
	Watch   *session.Tape     // if set, the viewer opens on it

	Fullscreen, Mute bool
	DataDir          string
	Log              *slog.Logger
	Warn             func(line string) // for the terminal
}

// App is the program in the window.
type App struct {
	Config
	Settings settings.Settings
	Mixer    sound.Mixer

	store     *store.Store
	stack     stack.Stack[screen, answer]
	flow      flow.State
	controls  *controls.Controls
	session   *session.Session             // the game, or on the title the attract game
	inherited struct{ ticks, score int }   // what the game had when it reached this player
	options   map[string]map[string]string // each coin's, as last played

	waiting []controls.Event
	top     screen // as last logged
	notices notices
	canvas  vector.Canvas
}

// New reads the settings. Begin shows the first screen.
func New(config Config) *App {
	a := &App{Config: config, flow: flow.Title, options: map[string]map[string]string{config.Coin: config.Options}}
	a.store = store.New(config.Name, config.DataDir, config.Games)
	a.Settings = a.store.Settings()
	a.Settings.Fullscreen = a.Settings.Fullscreen || config.Fullscreen
	a.controls = controls.New(a.Settings.Keys, nil)
	a.useSettings()
	return a
}

// Begin shows the first screen.
func (a *App) Begin() {
	if g, err := game.Find(a.Games, a.Coin); err == nil {
		a.newGame(g)
	} else if a.act(flow.Leave); a.Watch != nil {
		a.stack.Push(newViewer(a, a.Watch))
	}
	a.apply()
}

// SetLayout tells the app what the keys print.
func (a *App) SetLayout(layout input.Layout) {
	if !maps.Equal(layout, a.controls.Layout()) {
		a.controls.Bind(a.Settings.Keys, layout)
	}
}

// Frame gives the top screen the events and the time that has passed, and then
// lets the stack move. Events that follow a change of screen wait for the next
// frame, so that they reach the screen they were meant for.
func (a *App) Frame(events []controls.Event, dt time.Duration) {
	top, ok := a.stack.Top()
	if !ok {
		return
	}
	a.waiting = append(a.waiting, events...)
	for len(a.waiting) > 0 && !a.stack.Changing() {
		p := a.controls.Read(a.waiting[0])
		a.waiting = slices.Delete(a.waiting, 0, 1)
		if !a.command(top, p) {
			top.press(p)
		}
	}
	if !a.stack.Changing() {
		top.update(dt)
	}
	a.apply()
	for _, problem := range a.store.Problems() {
		a.complain(problem)
	}
	a.notices.update(dt)
}

func (a *App) apply() {
	a.stack.Apply()
	if top, ok := a.stack.Top(); ok && top != a.top {
		a.top = top
		a.Mixer.Hush()
		a.Log.Info("screen", "name", top.Name())
	}
}

// command carries out the keys that work on every screen.
func (a *App) command(top screen, p controls.Press) (done bool) {
	if p.Kind != controls.Down || top.captures(p) {
		return false
	}
	switch p.Command {
	case controls.Quarter:
		a.newGame(a.Games[0])
	case controls.Mute:
		a.Mute = !a.Mute
		a.useSettings()
		a.notices.say(map[bool]string{true: "Sound off", false: "Sound on"}[a.Mute])
	case controls.Fullscreen:
		a.Settings.Fullscreen = !a.Settings.Fullscreen
	case controls.Screenshot:
		still := vector.Canvas{Look: a.canvas.Look, Segments: slices.Clone(a.canvas.Segments)}
		a.notices.say("Screenshot: " + a.store.WriteScreenshot(still.PNG))
	default:
		return false
	}
	return true
}

// changeSettings makes a change that the player asked for, and stores it.
func (a *App) changeSettings(change func(*settings.Settings)) {
	before := a.Settings
	change(&a.Settings)
	a.useSettings()
	a.store.ChangeSettings(before, a.Settings)
}

func (a *App) useSettings() {
	volume := float64(a.Settings.Volume) / 100
	if a.Mute {
		volume = 0
	}
	a.Mixer.SetVolume(volume)
	a.controls.Bind(a.Settings.Keys, a.controls.Layout())
	a.canvas.Look = a.Settings.Look()
}

func (a *App) complain(err error) {
	line := textfile.OneLine(err.Error())
	a.notices.say(line)
	a.Log.Warn("problem", "error", line)
	a.Warn(line)
}

// Draw returns the frame to show.
func (a *App) Draw() *vector.Canvas {
	c := &a.canvas
	c.Clear()
	c.Keys = a.controls.Names(a.flow == flow.Title || a.session.Alone())
	for _, s := range a.stack.Visible() {
		s.draw(c)
	}
	_, inFlight := a.top.(*play)
	a.notices.draw(c, inFlight)
	return c
}

// Still reports whether nothing will move until the player acts.
func (a *App) Still() bool { return a.top.still() && len(a.waiting) == 0 }

// Done reports whether the player has quit.
func (a *App) Done() bool { return a.stack.Empty() }

// Close autosaves, and waits until all is written.
func (a *App) Close() error {
	a.putAway(store.Continue)
	a.store.Wait()
	if problems := a.store.Problems(); len(problems) > 0 {
		return problems[0]
	}
	return nil
}
