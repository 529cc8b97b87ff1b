//go:build !js

package web_test

import (
	"testing"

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
	l := touch.Arrange(p.width, p.height)
	buttons := l.Buttons(l.Buttons(nil, touch.Mode{Flying: true}), touch.Mode{More: true})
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

// tapField taps a place in the field's own coordinates.
func (p phone) tapField(x, y float64) {
	f := touch.Arrange(p.width, p.height).Field
	scale := (f.Right - f.Left) / 1024
	p.touch("touchStart", &cdpinput.TouchPoint{X: f.Left + x*scale, Y: p.height - f.Bottom - y*scale})
	p.touch("touchEnd")
}

// Each way up has a browser of its own: in a tab whose emulated size has changed, made-up touches may never reach the page.
func TestAGameIsPlayedByTouchEitherWayUp(t *testing.T) {
	t.Run("upright", func(t *testing.T) { playByTouch(t, "upright", 390, 700) })
	t.Run("sideways", func(t *testing.T) { playByTouch(t, "sideways", 780, 360) })
}

func playByTouch(t *testing.T, name string, width, height float64) {
	site, page := testbrowser.Serve(t, testbrowser.Built(t)), testbrowser.Open(t)
	p := phone{page, width, height}
	page.Do(chromedp.EmulateViewport(int64(p.width), int64(p.height), chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	testbrowser.Call(page, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	page.Go(site.Address + "?log")
	page.AwaitScreen("title")
	page.Screenshot(name + "-title")
	p.tap(controls.TouchQuarter)
	page.AwaitScreen("playing")
	page.Await(shipArrived)
	p.hold(controls.TouchLeft, controls.TouchThrust, controls.TouchFire)
	page.Await(shotFired)
	page.Screenshot(name + "-playing")
	p.touch("touchEnd")
	p.tap(controls.TouchPause)
	page.AwaitScreen("paused")
	page.Screenshot(name + "-paused")
	p.tapField(20, 400) // outside the box
	page.AwaitScreen("playing")
	if moved := testbrowser.Eval[bool](page, `scrollX + scrollY > 0 || visualViewport.scale != 1 || getSelection().type == "Range"`); moved {
		t.Errorf("%s: the page has scrolled, zoomed or been selected", name)
	}
}
