package touch

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

const (
	labelSize  = 9.0  // points
	iconSize   = 15.0 // points from its middle
	restBright = 0.8
	edgeBright = 0.42
)

// stroke is a line through some points, each x and y from -1 to 1.
type stroke []float64

// face is what a button shows.
type face struct {
	label string
	icon  []stroke
	ink   space.Ink
}

var faces = map[input.Key]face{
	controls.TouchLeft:  {"", []stroke{{0.5, 1, -0.5, 0, 0.5, -1}}, space.Player1Ink},
	controls.TouchRight: {"", []stroke{{-0.5, 1, 0.5, 0, -0.5, -1}}, space.Player1Ink},
	controls.TouchThrust: {"Thrust", []stroke{
		{0, 1.2, 0.65, -0.5, 0, -0.2, -0.65, -0.5, 0, 1.2}, {-0.25, -0.6, 0, -1.25, 0.25, -0.6},
	}, space.Player1Ink},
	controls.TouchFire: {"Fire", []stroke{
		{0, 0.4, 0, 1.1}, {0, -0.4, 0, -1.1}, {0.4, 0, 1.1, 0}, {-0.4, 0, -1.1, 0},
		{0.35, 0.35, 0.6, 0.6}, {-0.35, 0.35, -0.6, 0.6}, {0.35, -0.35, 0.6, -0.6}, {-0.35, -0.35, -0.6, -0.6},
	}, space.FireInk},
	controls.TouchFifth:   {ink: space.HazardInk},
	controls.TouchQuery:   {label: "?"},
	controls.TouchHistory: {label: "Repeat"},
	controls.TouchPause:   {label: "Pause"},
	controls.TouchQuarter: {label: "New game"},
}

// Draw draws the controls, with a game's label for its fifth button.
func (p *Panel) Draw(c *vector.Canvas, fifth string) {
	for _, b := range p.buttons {
		f := faces[b.Key]
		if b.Key == controls.TouchFifth {
			f.label = controls.Capital(fifth)
		}
		f.draw(c, b.Rect, slices.Contains(p.held, b.Key))
	}
}

func (f face) draw(c *vector.Canvas, r vector.Rect, held bool) {
	bright, edge := restBright, edgeBright
	if held { // the thumb hides the middle, so the rim must show it
		bright, edge = 1, 1
		c.Box(r.Grown(-3), f.ink, edgeBright)
	}
	c.Box(r, f.ink, edge)
	x, y := r.Centre()
	baseline := y - labelSize/2
	if f.icon != nil && f.label != "" {
		y, baseline = y+labelSize, y-iconSize-labelSize-2
	}
	for _, s := range f.icon {
		for i := 2; i < len(s); i += 2 {
			c.Line(x+iconSize*s[i-2], y+iconSize*s[i-1], x+iconSize*s[i], y+iconSize*s[i+1], f.ink, bright)
		}
	}
	c.Text(x, baseline, vector.Style{Size: labelSize, Align: space.AlignCentre, Ink: f.ink, Bright: bright, Fit: r.Width() - 6}, f.label)
}
