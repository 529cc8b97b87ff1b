// Package screens is everything that the player sees in the window.
package screens

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/quarter/quarter/cmd/internal/controls"
	"github.com/quarter/quarter/cmd/internal/pace"
	"github.com/quarter/quarter/cmd/internal/report"
	"github.com/quarter/quarter/cmd/internal/vector"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

// Config is what the command line asks of the window.
type Config struct {
	Name  string
	Games []catalog.Game
	Seed  *uint64
	Log   *slog.Logger
}

// App is the game in the window.
type App struct {
	Config
	mix      *space.Mix
	controls *controls.Controls
	hands    controls.Hands
	clock    pace.Clock
	canvas   vector.Canvas
	title    bool
	Full     bool
}

// New returns the app at its title.
func New(config Config, layout input.Layout) *App {
	a := &App{Config: config, mix: space.NewMix(), controls: controls.New(input.DefaultBindings(), layout), title: true}
	a.hands.Alone = true
	a.canvas.Look = vector.Look{Palette: vector.Palettes[0], Glow: 0.7, Keys: a.controls.Names(true)}
	a.insert(catalog.Attract())
	return a
}

func (a *App) insert(game catalog.Game) {
	seed := rand.Uint64()
	if a.Seed != nil {
		seed = *a.Seed
	}
	stamp, _ := game.Stamp(seed, nil)
	a.mix.Insert(game.Coin(space.Coin{Stamp: stamp}))
}

// Frame plays and draws one frame.
func (a *App) Frame(events []controls.Event, dt time.Duration) *vector.Canvas {
	for _, e := range events {
		p := a.controls.Read(e)
		a.hands.Press(p)
		if p.Kind == controls.Down && p.Command == controls.Quarter {
			a.insert(a.Games[0])
			a.title = false
		}
		if p.Kind == controls.Down && p.Command == controls.Fullscreen {
			a.Full = !a.Full
		}
	}
	for range a.clock.Advance(dt, 1) {
		a.mix.Step(a.hands.Next(a.controls))
		report.Log(a.Log, a.mix)
	}
	a.canvas.Clear()
	a.canvas.Mix(a.mix, a.clock.Lag(), 1)
	if style := (vector.Style{Size: 16, Align: space.AlignCentre, Bright: 1, Keys: true}); a.title {
		a.canvas.Text(512, 400, style, "{quarter} insert quarter")
		a.canvas.Text(512, 300, style, "{left} {right} turn   {thrust} thrust   {fire} fire   {hyperspace} hyperspace")
	}
	return &a.canvas
}
