//go:build js

package web

import (
	"errors"
	"image"
	"math"
	"slices"
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/media/vector"
)

// anyFrameRate leaves the pace to the browser's animation frames.
const anyFrameRate = 1000

var errNoWebGL = errors.New("this browser has no WebGL2, which the game draws with; turn on hardware acceleration, or try another browser")

// picture is the canvas, with a pixel for each of the screen's.
type picture struct {
	stage, canvas, gl js.Value
	lines             *lines // nil while the context is lost

	// place says where the field goes in a canvas of some size, from its top
	// left. All are in the screen's pixels, of which there are ratio to one of CSS's.
	place func(size image.Point, ratio float64) image.Rectangle
	// beside, if set, returns more to draw with a frame. It is in the field's
	// coordinates, but is not cut off at the field's edges.
	beside func(frame *vector.Canvas) []vector.Segment

	size  image.Point
	ratio float64
	field image.Rectangle

	fullscreen bool // as last asked for
	damaged    bool
	shown      [2][]vector.Segment // on the field, and beside it
	look       vector.Colour       // the halo of what is shown
}

func newPicture() (*picture, error) {
	p := &picture{stage: element("stage"), canvas: element("picture"), place: centred}
	p.gl = p.canvas.Call("getContext", "webgl2", map[string]any{"alpha": false, "antialias": false, "depth": false})
	if !p.gl.Truthy() {
		return nil, errNoWebGL
	}
	on(p.canvas, "webglcontextlost", func(e event) {
		preventDefault(e) // which asks for it back
		p.lines = nil
		say("the browser has taken the graphics away; the game is paused until they come back")
	})
	on(p.canvas, "webglcontextrestored", func(event) {
		if err := p.prepare(); err != nil {
			say(err.Error())
			return
		}
		unsay()
	})
	p.measure()
	return p, p.prepare()
}

func (p *picture) prepare() (err error) {
	p.damaged = true
	p.lines, err = newLines(p.gl)
	return err
}

// centred returns the largest 4:3 rectangle in the middle of a canvas.
func centred(size image.Point, _ float64) image.Rectangle {
	width := min(size.X, size.Y*4/3)
	field := image.Pt(width, width*3/4)
	return image.Rectangle{Max: field}.Add(size.Sub(field).Div(2))
}

// measure fits the canvas to the page. Nothing tells of a change of pixel ratio, so every frame asks.
func (p *picture) measure() {
	ratio := window.Get("devicePixelRatio").Float()
	pixels := func(side string) int { return max(int(math.Round(p.stage.Get(side).Float()*ratio)), 1) }
	size := image.Pt(pixels("clientWidth"), pixels("clientHeight"))
	if size != p.size || ratio != p.ratio {
		p.size, p.ratio, p.damaged = size, ratio, true
		for side, length := range map[string]int{"width": size.X, "height": size.Y} {
			p.canvas.Set(side, length)
			// Exactly, or at a ratio such as 1.25 the browser would stretch it by a fraction.
			p.canvas.Get("style").Set(side, window.Call("String", float64(length)/ratio).String()+"px")
		}
	}
	field := p.place(size, ratio)
	p.field, p.damaged = field, p.damaged || field != p.field
}

// onField returns where a pointer's event is in the field's coordinates. That may be outside the field.
func (p *picture) onField(e event) (x, y float64) {
	scale := vector.Width / float64(max(p.field.Dx(), 1))
	x, y = e.Get("offsetX").Float()*p.ratio, e.Get("offsetY").Float()*p.ratio
	return (x - float64(p.field.Min.X)) * scale, (float64(p.field.Max.Y) - y) * scale
}

// Show draws a frame, unless the canvas already shows it.
func (p *picture) Show(c *vector.Canvas) {
	if p.Minimised() {
		return
	}
	p.measure()
	var beside []vector.Segment
	if p.beside != nil {
		beside = p.beside(c)
	}
	halo := c.Palette.Halo
	for i := range halo {
		halo[i] *= float32(c.Glow) * vector.GlowPeak
	}
	if !p.damaged && halo == p.look && slices.Equal(c.Segments, p.shown[0]) && slices.Equal(beside, p.shown[1]) {
		return
	}
	if p.damaged || halo != p.look {
		p.lines.arrange(p.size, p.field, halo)
	}
	p.damaged, p.look = false, halo
	p.shown[0], p.shown[1] = append(p.shown[0][:0], c.Segments...), append(p.shown[1][:0], beside...)
	if p.field.Size() != p.size { // the bars are a shade lighter than space, to show where the field wraps
		p.lines.clear(image.Rectangle{Max: p.size}, vector.Colour{0.035, 0.04, 0.05})
	}
	p.lines.clear(p.field, vector.Colour{})
	p.lines.draw(c.Segments, p.field)
	p.lines.draw(beside, image.Rectangle{Max: p.size})
}

// followFullscreen keeps a setting true to the page. The browser leaves
// fullscreen by keys of its own, and lets no page begin in it.
func (p *picture) followFullscreen(setting *bool) {
	follow := func(event) {
		p.fullscreen = document.Get("fullscreenElement").Truthy()
		*setting = p.fullscreen
	}
	follow(js.Undefined())
	on(document, "fullscreenchange", follow)
	on(document, "fullscreenerror", follow)
}

// Shape asks for fullscreen, or leaves it. A page has no width of its own.
func (p *picture) Shape(fullscreen bool, _ int) {
	if fullscreen == p.fullscreen || !document.Get("fullscreenEnabled").Truthy() {
		return
	}
	p.fullscreen = fullscreen
	if fullscreen {
		document.Get("documentElement").Call("requestFullscreen").Call("catch", ignore)
	} else {
		document.Call("exitFullscreen").Call("catch", ignore)
	}
}

// FrameRate is for loop.Picture.
func (p *picture) FrameRate() float64 { return anyFrameRate }

// Minimised is for loop.Picture.
func (p *picture) Minimised() bool { return p.lines == nil || hidden() }
