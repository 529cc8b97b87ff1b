//go:build !js

package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/touch"
	"github.com/quarter/quarter/input"
)

// What the log says.
const (
	shipArrived = `"kind":"ship"`
	shotFired   = `"kind":"fire`
)

// phone is a page on a touch screen.
type phone struct {
	*testbrowser.Page
	width, height float64
}

// hold puts a finger on each of some controls, and lifts any others.
func (p phone) hold(keys ...input.Key) {
	buttons := touch.Arrange(p.width, p.height).Buttons()
	var points []*cdpinput.TouchPoint
	for i, key := range keys {
		for _, b := range buttons {
			if b.Key == key && len(points) == i {
				points = append(points, &cdpinput.TouchPoint{X: (b.Left + b.Right) / 2, Y: p.height - (b.Bottom+b.Top)/2, ID: new(float64(i + 1))})
			}
		}
	}
	p.touch("touchStart", points...)
}

func (p phone) touch(kind cdpinput.DispatchTouchEventType, points ...*cdpinput.TouchPoint) {
	testbrowser.Call(p.Page, cdpinput.DispatchTouchEvent, cdpinput.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*cdpinput.TouchPoint{}, points...)})
}

func (p phone) tap(keys ...input.Key) {
	for _, key := range keys {
		p.hold(key)
		p.touch("touchEnd")
	}
}

// centreOf scrolls to the real element with a name, and returns its middle.
func centreOf(p *testbrowser.Page, name string) (x, y float64) {
	p.T.Helper()
	p.Until(fmt.Sprintf(`!!(window.found = [...page.querySelectorAll("button, select, input")].find(e => (e.ariaLabel ?? e.textContent).startsWith(%q)))`, name))
	at := testbrowser.Eval[[2]float64](p, `found.scrollIntoView({block: "nearest"});
		new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => {
			const box = found.getBoundingClientRect();
			done([box.x + box.width/2, box.y + box.height/2]);
		})))`)
	return at[0], at[1]
}

// press taps real elements, and waits for the screen that the last leads to. It is never so quick as a double click.
func (p phone) press(screen string, names ...string) {
	p.T.Helper()
	for _, name := range names {
		time.Sleep(time.Second / 2)
		x, y := centreOf(p.Page, name)
		p.touch("touchStart", &cdpinput.TouchPoint{X: x, Y: y})
		p.touch("touchEnd")
	}
	if screen != "" {
		p.AwaitScreen(screen)
	}
}

func openPhone(t *testing.T, width, height float64) phone {
	p := phone{testbrowser.Open(t), width, height}
	p.Do(chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	testbrowser.Call(p.Page, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	return p
}

// Each way up has a browser of its own: in a tab whose emulated size has changed, made-up touches may never reach the page.
func TestAGameIsPlayedByTouchEitherWayUp(t *testing.T) {
	t.Run("upright", func(t *testing.T) { playByTouch(t, "upright", 390, 664) })
	t.Run("sideways", func(t *testing.T) { playByTouch(t, "sideways", 844, 340) })
}

func playByTouch(t *testing.T, name string, width, height float64) {
	site, p := testbrowser.Serve(t, testbrowser.Built(t)), openPhone(t, width, height)
	page := p.Page
	page.Go(site.Address + "?log")
	page.AwaitScreen("title")
	page.Screenshot(name + "-title")
	p.press("playing", "Insert quarter")
	page.Await(shipArrived)
	p.hold(controls.TouchLeft, controls.TouchThrust, controls.TouchFire)
	page.Await(shotFired)
	page.Screenshot(name + "-playing")
	p.touch("touchEnd")
	p.tap(controls.TouchPause)
	page.AwaitScreen("paused")
	page.Screenshot(name + "-paused")
	p.press("playing", "Resume")
	if moved := testbrowser.Eval[bool](page, `scrollX + scrollY > 0 || visualViewport.scale != 1 || getSelection().type == "Range"`); moved {
		t.Errorf("%s: the page has scrolled, zoomed or been selected", name)
	}
}
