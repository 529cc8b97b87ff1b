package display

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// Pads returns the joysticks and gamepads as they are now. The result is valid until the next call.
func (w *Window) Pads() []controls.Device {
	w.pads = w.pads[:0]
	for stick := glfw.Joystick1; stick <= glfw.JoystickLast; stick++ {
		if !stick.Present() {
			continue
		}
		d := controls.Device{ID: int(stick), GUID: stick.GetGUID(), Name: stick.GetName(), Axes: stick.GetAxes(), Standard: standard(stick)}
		for _, action := range stick.GetButtons() {
			d.Buttons = append(d.Buttons, action == glfw.Press)
		}
		for _, hat := range stick.GetHats() {
			d.Hats = append(d.Hats, uint8(hat))
		}
		if stick.Present() { // else it was unplugged while being read
			w.pads = append(w.pads, d)
		}
	}
	return w.pads
}

// standard returns a pad's state by glfw's own mappings, or nil if it is not among them.
func standard(stick glfw.Joystick) *controls.Pad {
	state := stick.GetGamepadState()
	if state == nil {
		return nil
	}
	pad := &controls.Pad{
		X: state.Axes[glfw.AxisLeftX], Y: state.Axes[glfw.AxisLeftY],
		Triggers: [2]float32{state.Axes[glfw.AxisLeftTrigger], state.Axes[glfw.AxisRightTrigger]},
	}
	for i, action := range state.Buttons {
		pad.Buttons[i] = action == glfw.Press
	}
	return pad
}
