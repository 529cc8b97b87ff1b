//go:build js

package web

import (
	"encoding/hex"
	"hash/fnv"
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// standardButtons gives each of our buttons its place in the browser's standard layout.
var standardButtons = [...]int{
	controls.PadA: 0, controls.PadB: 1, controls.PadX: 2, controls.PadY: 3,
	controls.PadLeftBumper: 4, controls.PadRightBumper: 5, controls.PadBack: 8, controls.PadStart: 9,
	controls.PadLeftThumb: 10, controls.PadRightThumb: 11, controls.PadGuide: 16,
	controls.PadUp: 12, controls.PadDown: 13, controls.PadLeft: 14, controls.PadRight: 15,
}

var standardTriggers = [...]int{6, 7}

// knownHats lasts as long as the page.
var knownHats = hatAxes{}

// listenToPads waits for a first pad, so that until then frames need not ask.
func (d *devices) listenToPads() {
	on(window, "gamepadconnected", func(event) { d.anyPad = true })
}

// Pads is for loop.Input.
func (d *devices) Pads() (found []controls.Device) {
	if !d.anyPad {
		return nil
	}
	pads := navigator.Call("getGamepads")
	for i := range pads.Length() {
		if pad := pads.Index(i); pad.Truthy() {
			found = append(found, readPad(i, pad))
		}
	}
	return found
}

func readPad(id int, pad js.Value) controls.Device {
	d := controls.Device{ID: id, Name: pad.Get("id").String()}
	guid := fnv.New128() // a browser gives only a name, and a taught mapping is kept by GUID
	_, _ = guid.Write([]byte(d.Name))
	d.GUID = hex.EncodeToString(guid.Sum(nil))
	buttons, axes := pad.Get("buttons"), pad.Get("axes")
	for i := range buttons.Length() {
		d.Buttons = append(d.Buttons, buttons.Index(i).Get("pressed").Bool())
	}
	for i := range axes.Length() {
		d.Axes = append(d.Axes, float32(axes.Index(i).Float()))
	}
	if pad.Get("mapping").String() != "standard" {
		knownHats.convert(&d)
		return d
	}
	if len(d.Axes) < 2 || len(d.Buttons) <= standardTriggers[1] {
		return d
	}
	d.Standard = &controls.Pad{X: d.Axes[0], Y: d.Axes[1]}
	for ours, theirs := range standardButtons {
		d.Standard.Buttons[ours] = theirs < len(d.Buttons) && d.Buttons[theirs]
	}
	for i, theirs := range standardTriggers {
		d.Standard.Triggers[i] = 2*float32(buttons.Index(theirs).Get("value").Float()) - 1
	}
	return d
}
