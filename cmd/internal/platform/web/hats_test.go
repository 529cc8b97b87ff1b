//go:build !js

package web

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

func converted(known hatAxes, name string, axes ...float32) controls.Device {
	pad := controls.Device{Name: name, Axes: axes}
	known.convert(&pad)
	return pad
}

func TestAnAxisThatRestsBeyondItsEndBecomesAHat(t *testing.T) {
	known := hatAxes{}
	for _, c := range []struct {
		name  string
		value float32
		hat   uint8
	}{
		{"at rest", 1.28571, 0},
		{"up", -1, 1},
		{"up and right", -0.71429, 3},
		{"right", -0.42857, 2},
		{"down and right", -0.14286, 6},
		{"down", 0.14286, 4},
		{"down and left", 0.42857, 12},
		{"left", 0.71429, 8},
		{"up and left", 1, 9},
		{"at rest on other pads", 3.28571, 0},
		{"before a report", 0, 0},
	} {
		pad := converted(known, "pad", 0.5, c.value, -1)
		if !slices.Equal(pad.Hats, []uint8{c.hat}) || !slices.Equal(pad.Axes, []float32{0.5, 0, -1}) {
			t.Errorf("%s: the hats are %v and the axes %v, want the hat %d", c.name, pad.Hats, pad.Axes, c.hat)
		}
	}
}

func TestSticksAndTriggersStayAxesBesideAnotherPadsHat(t *testing.T) {
	known := hatAxes{}
	converted(known, "with a hat", 1.28571)
	for _, value := range []float32{-1, -0.42857, 0, 1, 1.008} {
		pad := converted(known, "with a stick", value)
		if len(pad.Hats) > 0 || pad.Axes[0] != value {
			t.Errorf("at %v the hats are %v and the axes %v", value, pad.Hats, pad.Axes)
		}
	}
}
