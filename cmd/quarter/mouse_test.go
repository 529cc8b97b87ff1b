package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// click clicks on a point of the field, and waits for a screen.
func click(g *testdesktop.Game, x, y int, screen string) {
	at := g.Around(x, y, 0).Min
	g.Do(fmt.Sprintf("mousemove %d %d click 1", at.X, at.Y))
	g.Press("", screen)
}

func TestTheMouseWorksInADraggedWindowWhoseSizeIsRemembered(t *testing.T) {
	t.Parallel()
	d, program, data := testdesktop.New(t), testdesktop.Built(t), t.TempDir()
	g := d.Play(program, "--data", data)
	dragged := func() bool {
		return strings.Contains(d.Try("xdotool", "getactivewindow", "getwindowgeometry"), "1100x600")
	}
	g.Do("getactivewindow windowsize 1100 600")
	g.Until("the new size", dragged)
	click(g, 512, 488, "playing") // the first row
	click(g, 512, 384, "paused")
	click(g, 20, 384, "playing") // outside the box
	g.Stop()

	g = d.Play(program, "--data", data)
	g.Until("the same size again", dragged)
}

func TestAWindowThatOpensUnderTheMouseKeepsItsFirstRowSelected(t *testing.T) {
	t.Parallel()
	d, program := testdesktop.New(t), testdesktop.Built(t)
	g := d.Play(program, "--data", t.TempDir())
	at := g.Around(512, 426, 0).Min // the third row
	g.Stop()
	d.Do(fmt.Sprintf("mousemove %d %d", at.X, at.Y))
	g = d.Play(program, "--data", t.TempDir())
	g.Press("Return", "playing")
}
