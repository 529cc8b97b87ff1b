package app

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/ui/cockpit"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

// faults returns what overlaps, is cut off or is too small, wherever the page is scrolled to.
func (d *driver) faults() (faults []string) {
	d.canvas.Trace = true
	d.Refresh()
	faults = d.elementFaults()
	if frame := d.Page().Frame; frame != kit.Flight && frame != kit.Banner && d.as.Find("Back") < 0 {
		faults = append(faults, "it has no Back")
	}
	for scroll := 0.0; ; scroll += d.Window.Height() / 3 {
		if d.Overflow > 0 {
			d.send(controls.Event{Kind: controls.Scrolled, Value: scroll})
		}
		if faults = append(faults, d.textFaults()...); scroll >= d.Overflow || d.Window.Height() < 1 {
			d.send(controls.Event{Kind: controls.Scrolled})
			return slices.Compact(slices.Sorted(slices.Values(faults)))
		}
	}
}

func inside(r, outer vector.Rect) bool {
	outer = outer.Grown(0.01)
	return r.Left >= outer.Left && r.Right <= outer.Right && r.Bottom >= outer.Bottom && r.Top <= outer.Top
}

func (d *driver) elementFaults() (faults []string) {
	roll := d.Window
	if roll.Bottom -= d.Overflow; d.Overflow > 0 && d.Window.Height() < 2*kit.LeastTarget {
		faults = append(faults, fmt.Sprintf("only %.0f is left to scroll in", d.Window.Height()))
	}
	for i, e := range d.Elements {
		if e.Scrolls && !inside(e.Rect, roll) || !e.Scrolls && !inside(e.Rect, d.Display().Bounds()) {
			faults = append(faults, fmt.Sprintf("%q is cut off, at %.0f", e.Name, e.Rect))
		}
		if e.Role >= kit.Button && d.Display().Compact() && min(e.Width(), e.Height()) < kit.LeastTarget-0.01 {
			faults = append(faults, fmt.Sprintf("%q is only %.0f by %.0f", e.Name, e.Width(), e.Height()))
		}
		if !e.Scrolls && d.Overflow > 0 && e.Grown(-0.01).Overlaps(d.Window) {
			faults = append(faults, fmt.Sprintf("%q is in the way of the scrolling", e.Name))
		}
		for _, other := range d.Elements[:i] {
			if e.Scrolls == other.Scrolls && e.Grown(-0.01).Overlaps(other.Rect) {
				faults = append(faults, fmt.Sprintf("%q lies on %q", e.Name, other.Name))
			}
		}
	}
	return faults
}

func (d *driver) textFaults() (faults []string) {
	d.Draw() // the field makes room for what left it in the frame before
	c := d.Draw()
	for i, w := range c.Written {
		if w.Height() < kit.LeastCapital-0.001 {
			faults = append(faults, fmt.Sprintf("the text %q is %.1f high", w.Text, w.Height()))
		}
		if !inside(w.Rect, c.Bounds()) {
			faults = append(faults, fmt.Sprintf("the text %q is cut off", w.Text))
		}
		for _, other := range c.Written[:i] {
			if w.Overlaps(other.Rect) {
				faults = append(faults, fmt.Sprintf("the text %q lies on %q", w.Text, other.Text))
			}
		}
	}
	return faults
}

func TestTheAuditNoticesEachKindOfFault(t *testing.T) {
	d := launch(t, Config{})
	d.as.Use(phone)
	d.as.Open(d.Menu("bad", func() kit.Page {
		return kit.Page{Body: []kit.Block{kit.Picture{Name: "speck", Shape: 1, Most: 20, Do: func() {}, Draw: func(c *vector.Canvas, _ vector.Rect, _ kit.Sizes) {
			c.Text(100, 100, kit.Left(5, 1), "tiny")
			c.Text(102, 100, kit.Left(20, 1), "far too long for any phone")
		}}}}
	}))
	if faults := d.faults(); len(faults) != 4 {
		t.Errorf("it finds %q", faults)
	}
}

// The pilot flies each game, so that its lessons, upgrades and bosses come by.
func TestEveryGamesWordsCanBeReadOnAPhone(t *testing.T) {
	t.Parallel()
	for _, display := range displays[:3] {
		for _, g := range catalog.Games() {
			d := launchIn(t, "", Config{Files: &files.Memory{}})
			d.newGame(g, nil)
			d.Stack.Reset(cockpit.New(d.Shell, "playing", d.local.Flight, d.local))
			d.as.Use(display)
			d.local.Game.Skills = func(*session.Session) session.Skills { return session.Skills{game.Best, game.Best} }
			d.canvas.Trace = true
			for second := 0; second < 100 && d.Top().Name() == "playing"; second++ {
				if second%20 == 3 {
					d.Say("Medal won: Something or other")
				}
				for range 60 {
					d.step()
				}
				if faults := d.textFaults(); len(faults) > 0 && d.Top().Name() == "playing" {
					d.look(fmt.Sprintf("fault-%v-%s", display.Width, g.Name))
					t.Errorf("%v, %s, after %d s: %q", display, g.Name, second, faults)
					break
				}
				if second == 4 || second%3 == 0 && slices.ContainsFunc(d.canvas.Asides, func(a vector.Aside) bool { return a.Topic != "" }) {
					d.look(fmt.Sprintf("flying-%v-%s-%d", display.Width, g.Name, min(second, 5)))
				}
			}
		}
	}
}
