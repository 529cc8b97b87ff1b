// Package kittest works screens as a player would, without a window.
package kittest

import (
	"log/slog"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/input"
)

// Frame is the time that each of a Player's frames takes.
const Frame = time.Second / 60

// Player works a view as a person would.
type Player struct {
	*kit.View
	T testing.TB
	// Play plays one frame.
	Play func(events []controls.Event, dt time.Duration)
}

// New returns a player at a shell with an empty title, over which a test opens the screen that it is about.
func New(t testing.TB, platform host.Platform) *Player {
	p := &Player{View: kit.NewView(kit.NewShell(platform, slog.New(slog.DiscardHandler), func(string) {})), T: t}
	p.Play = func(events []controls.Event, dt time.Duration) {
		if p.Handle(events, dt); !p.Stack.Changing() {
			p.Top().Update(dt)
		}
		p.Settle(dt)
	}
	p.SetLook(vector.Look{Palette: vector.Palettes[0], Keys: p.Controls.Names(true)})
	p.Stack.Push(p.Menu("title", func() kit.Page { return kit.Page{NoBack: true} }))
	p.Settle(0)
	return p
}

// Open pushes a screen.
func (p *Player) Open(s kit.Screen) {
	p.Stack.Push(s)
	p.Send()
}

// Send plays frames until some events, and all the tasks that they start, have been dealt with.
func (p *Player) Send(events ...controls.Event) {
	p.Play(events, Frame)
	for p.FinishTasks(); p.Waiting() && !p.Stack.Empty(); p.FinishTasks() {
		p.Play(nil, Frame)
	}
	p.Refresh()
}

// FinishTasks waits for them.
func (p *Player) FinishTasks() {
	for p.Busy() {
		p.FinishOne()
		p.Settle(0)
	}
}

// Keys taps each key, all within one frame. "pad:a" is a gamepad's button.
func (p *Player) Keys(names string) {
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
	p.Send(events...)
}

// Row returns the index of the row with a label, or -1.
func (p *Player) Row(label string) int {
	p.Refresh()
	return slices.IndexFunc(p.Page().Rows, func(r kit.Row) bool { return r.Label == label })
}

// Pick goes through menus by their labels, with the arrow keys and Enter.
func (p *Player) Pick(labels ...string) {
	p.T.Helper()
	for _, label := range labels {
		if p.Row(label) < 0 {
			p.T.Fatalf("the %s screen does not offer %q", p.Top().Name(), label)
		}
		for p.Focus() != p.Row(label) {
			p.Keys("down")
		}
		p.Keys("enter")
	}
}

// Find returns the index of what can be pressed under a name, or -1.
func (p *Player) Find(name string) int {
	p.Refresh()
	return slices.IndexFunc(p.Elements, func(e kit.Element) bool { return e.Name == name && e.Role >= kit.Button })
}

// Tap presses each element as a browser reports it, with a finger if the player is using one.
func (p *Player) Tap(names ...string) {
	p.T.Helper()
	for _, name := range names {
		if p.Find(name) < 0 {
			p.T.Fatalf("the %s screen has nothing called %q", p.Top().Name(), name)
		}
		p.Send(controls.Event{Kind: controls.Clicked, Element: p.Find(name), Name: name, X: math.NaN(), Finger: p.Controls.OnTouch()})
	}
}

// Use gives the view a display, as if the player had always had it.
func (p *Player) Use(d kit.Display) {
	p.Controls.Read(controls.Event{Kind: controls.Down})
	p.Controls.Read(controls.Event{Kind: controls.Up})
	p.Refresh()
	p.Resize(d.Width, d.Height)
	p.Controls.Read(controls.Event{Kind: controls.PointerMove, Finger: d.Touch})
	p.Send()
}

// Says reports whether some words are on the page.
func (p *Player) Says(words string) bool {
	p.Refresh()
	return slices.ContainsFunc(p.Elements, func(e kit.Element) bool { return strings.Contains(e.Name+" "+e.Detail, words) })
}

// WantScreen ends the test unless a screen is on top.
func (p *Player) WantScreen(name string) {
	p.T.Helper()
	if p.Stack.Empty() || p.Top().Name() != name {
		p.T.Fatalf("the screen is %s (the stack is empty: %v), want %s", p.Top().Name(), p.Stack.Empty(), name)
	}
}
