package touch

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

const (
	labelSize  = 9.5  // points
	iconSize   = 15.0 // points from its middle
	beamWeight = 0.8  // in points, whatever the size of the field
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
	controls.TouchFifth:     {ink: space.HazardInk},
	controls.TouchQuery:     {label: "?"},
	controls.TouchHistory:   {label: "Repeat"},
	controls.TouchPause:     {label: "Pause"},
	controls.TouchQuarter:   {label: "Coin"},
	controls.TouchMenuLeft:  {"", []stroke{{0.3, 0.6, -0.3, 0, 0.3, -0.6}}, space.Player1Ink},
	controls.TouchMenuRight: {"", []stroke{{-0.3, 0.6, 0.3, 0, -0.3, -0.6}}, space.Player1Ink},
	controls.TouchMenuUp:    {"", []stroke{{-0.6, -0.3, 0, 0.3, 0.6, -0.3}}, space.Player1Ink},
	controls.TouchMenuDown:  {"", []stroke{{-0.6, 0.3, 0, -0.3, 0.6, 0.3}}, space.Player1Ink},
	controls.TouchConfirm:   {"OK", []stroke{{-0.8, 0, -0.25, -0.6, 0.8, 0.7}}, space.PickupInk},
	controls.TouchBack:      {"Back", []stroke{{-0.1, 0.6, -0.8, 0, -0.1, -0.6}, {-0.8, 0, 0.8, 0}}, space.PlainInk},
	controls.TouchMore:      {label: "More"},
}

// Draw returns the controls in the field's coordinates, all of them outside it. It is valid until the next call.
func (p *Panel) Draw(palette vector.Palette) []vector.Segment {
	c := &p.drawing
	c.Clear()
	c.Palette = palette
	for _, b := range p.buttons {
		f := faces[b.Key]
		if b.Key == controls.TouchFifth {
			f.label = controls.Capital(p.mode.Fifth)
		}
		f.draw(c, b.Rect, slices.Contains(p.held, b.Key))
	}
	field := p.layout.Field
	x, y, scale := float32(field.Left), float32(field.Bottom), float32(vector.Width/(field.Right-field.Left))
	for i := range c.Segments {
		s := &c.Segments[i]
		s.X0, s.Y0, s.X1, s.Y1 = (s.X0-x)*scale, (s.Y0-y)*scale, (s.X1-x)*scale, (s.Y1-y)*scale
		s.Weight *= beamWeight * scale
	}
	return c.Segments
}

func (f face) draw(c *vector.Canvas, r vector.Rect, held bool) {
	bright, edge := restBright, edgeBright
	if held { // the thumb hides the middle, so the rim must show it
		bright, edge = 1, 1
		outline(c, vector.Rect{Left: r.Left + 3, Bottom: r.Bottom + 3, Right: r.Right - 3, Top: r.Top - 3}, f.ink, edgeBright)
	}
	outline(c, r, f.ink, edge)
	x, y := centre(r)
	baseline := y - labelSize/2
	if f.icon != nil && f.label != "" {
		y, baseline = y+labelSize, y-iconSize-labelSize-2
	}
	for _, s := range f.icon {
		for i := 2; i < len(s); i += 2 {
			c.Line(x+iconSize*s[i-2], y+iconSize*s[i-1], x+iconSize*s[i], y+iconSize*s[i+1], f.ink, bright)
		}
	}
	c.Text(x, baseline, vector.Style{Size: labelSize, Align: space.AlignCentre, Ink: f.ink, Bright: bright, Fit: r.Right - r.Left - 14}, f.label)
}

// outline draws a box with its corners cut off, as the menus' are.
func outline(c *vector.Canvas, r vector.Rect, ink space.Ink, bright float64) {
	const cut = 9
	xs := [...]float64{r.Left, r.Left + cut, r.Right - cut, r.Right, r.Right, r.Right - cut, r.Left + cut, r.Left}
	ys := [...]float64{r.Bottom + cut, r.Bottom, r.Bottom, r.Bottom + cut, r.Top - cut, r.Top, r.Top, r.Top - cut}
	for i := range xs {
		c.Line(xs[i], ys[i], xs[(i+1)%len(xs)], ys[(i+1)%len(xs)], ink, bright)
	}
}
