package display

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/input"
)

func TestAWindowAndItsTitleBarFitTheScreen(t *testing.T) {
	for _, c := range []struct {
		name  string
		room  image.Point
		scale float32
		want  int
	}{
		{"1366 x 768 with a task bar", image.Pt(1366, 728), 1, 917},
		{"1920 x 1080 at 150%", image.Pt(1920, 1020), 1.5, 853},
		{"a large screen", image.Pt(2560, 1400), 1, 1024},
		{"a narrow one", image.Pt(800, 1280), 1, 784},
		{"no monitor", image.Point{}, 1, 1024},
	} {
		if got := fit(1024, c.room, c.scale); got != c.want {
			t.Errorf("%s: the width is %d, want %d", c.name, got, c.want)
		}
	}
	room := image.Rect(0, 0, 1366, 728)
	for at, want := range map[image.Point]image.Point{{130, 160}: {130, 41}, {600, 35}: {449, 35}, {20, 35}: {20, 35}} {
		if got := pulledIn(image.Rect(0, 0, 917, 687).Add(at), room); got != want {
			t.Errorf("a window at %v goes to %v, want %v", at, got, want)
		}
	}
}

// notedPane writes down what is asked of it.
type notedPane struct {
	strings.Builder
	noMonitor bool
}

func (p *notedPane) mode() (videoMode, bool) {
	p.WriteString("ask ")
	return videoMode{1920, 1080, 60}, !p.noMonitor
}
func (p *notedPane) fill(m videoMode) { fmt.Fprintf(&p.Builder, "fill%v ", m) }
func (p *notedPane) unfill()          { p.WriteString("unfill ") }
func (p *notedPane) resize(width int) { fmt.Fprintf(&p.Builder, "%d ", width) }
func (p *notedPane) useVsync()        { p.WriteString("vsync ") }

func TestFullscreenKeepsTheMonitorsModeAndVsyncAndASteadyFrameAsksNothing(t *testing.T) {
	s := shape{width: 1024}
	for i, step := range []struct {
		fullscreen, noMonitor bool
		width                 int
		want                  string
	}{
		{false, false, 1024, ""},
		{true, false, 1024, "ask fill{1920 1080 60} vsync "},
		{true, false, 800, ""},
		{false, false, 800, "unfill vsync 800 "},
		{true, true, 800, "ask vsync "},
		{true, true, 800, ""},
	} {
		p := &notedPane{noMonitor: step.noMonitor}
		if s.change(p, step.fullscreen, step.width); p.String() != step.want {
			t.Errorf("step %d: got %q, want %q", i, p.String(), step.want)
		}
	}
}

func TestScancodeZeroIsAKey(t *testing.T) {
	onlyA := func(k glfw.Key) int {
		if k == glfw.KeyA {
			return 0
		}
		return noScancode
	}
	if layout := layoutOf(onlyA, func(glfw.Key, int) string { return "Q" }); len(layout) != 1 || layout["a"] != "q" {
		t.Errorf("the layout is %v", layout)
	}
}

func TestX11sNamesForKeys(t *testing.T) {
	for symbol, want := range map[string]input.Key{
		"Escape": "escape", "Caps_Lock": "capslock", "BackSpace": "backspace", "Return": "enter", "F11": "f11",
		"Control_L": "leftcontrol", "Next": "pagedown", "q": "", "question": "", "KP_Up": "", "": "",
	} {
		if got := keyOfSymbol(symbol); got != want {
			t.Errorf("%q is %q, want %q", symbol, got, want)
		}
	}
}

func TestAWindowOpensAtItsDraggedSizeAsFarAsItFits(t *testing.T) {
	room := image.Pt(1920, 1080)
	for dragged, want := range map[image.Point]image.Point{
		{}: {1024, 768}, {1100, 600}: {1100, 600}, {5000, 5000}: {1920 - borderWidth, 1080 - borderHeight}, {1, 1}: {320, 240},
	} {
		if got := firstSize(1024, dragged, room, 1); got != want {
			t.Errorf("dragged to %v, it opens at %v", dragged, got)
		}
	}
}
