//go:build !js

package web_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
)

// recordSegments keeps the last that were drawn, and the rectangle that they were kept within.
const recordSegments = `{
	const gl = WebGL2RenderingContext.prototype, {texImage2D, drawArrays, scissor} = gl;
	let within, floats, scale;
	const {uniform3f} = gl;
	gl.uniform3f = function (at, x, y, z) { scale ??= z; uniform3f.call(this, at, x, y, z) };
	const {viewport} = gl;
	gl.viewport = function (...a) { scale = undefined; viewport.apply(this, a) };
	gl.scissor = function (...box) { within = box; scissor.apply(this, box) };
	gl.texImage2D = function (...a) { floats = a[8]; texImage2D.apply(this, a) };
	gl.drawArrays = function (mode, first, corners) {
		window.drawn = {Segments: new Uint8Array(floats.buffer, 0, corners/6*32).toBase64(), Box: within, Width: within[2]/scale};
		drawArrays.call(this, mode, first, corners);
	};
}`

// comparePicture checks a still page against the software's painting of the same segments.
func comparePicture(page *testbrowser.Page, name string) {
	t := page.T
	t.Helper()
	shot, err := png.Decode(bytes.NewReader(page.Screenshot(name)))
	if err != nil {
		t.Fatal(err)
	}
	drawn := testbrowser.Eval[struct {
		Segments []byte
		Box      [4]int
		Width    float64
	}](page, "drawn")
	chosen := settings.Default()
	canvas := vector.Canvas{Look: chosen.Look(), Size: vector.Rect{Right: drawn.Width, Top: 1}, Segments: make([]vector.Segment, len(drawn.Segments)/binary.Size(vector.Segment{}))}
	if _, err := binary.Decode(drawn.Segments, binary.LittleEndian, canvas.Segments); err != nil {
		t.Fatal(err)
	}
	want := image.NewRGBA(image.Rect(0, 0, drawn.Box[2], drawn.Box[3]))
	canvas.Paint(want)
	left, top := drawn.Box[0], shot.Bounds().Dy()-drawn.Box[1]-drawn.Box[3]
	const tolerance = 8 // of 255
	lit, wrong := 0, 0
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			_, _, blue, _ := shot.At(left+x, top+y).RGBA()
			got, expected := int(blue>>8), int(want.RGBAAt(x, y).B)
			if expected > tolerance {
				lit++
			}
			if max(got-expected, expected-got) > tolerance {
				wrong++
			}
		}
	}
	if lit < 1000 || wrong > lit/100 {
		t.Errorf("%s: %d pixels should be lit, and %d are wrong", name, lit, wrong)
	}
}

func TestThePictureIsTheDesktopsPixelForPixelAtAnySize(t *testing.T) {
	page, _ := visit(t, "#coin=voyage&seed=1")
	page.Press("Escape")
	page.AwaitScreen("paused")
	testbrowser.Eval[bool](page, recordSegments+"true")
	for _, c := range []struct {
		width, height int64
		ratio         float64
	}{{1280, 720, 1}, {800, 600, 2}, {1000, 640, 1.25}, {390, 844, 3}} {
		testbrowser.Eval[bool](page, "delete window.drawn")
		page.Do(chromedp.EmulateViewport(c.width, c.height, chromedp.EmulateScale(c.ratio)))
		page.Until(fmt.Sprintf(`!!window.drawn && document.getElementById("picture").width === %v`, float64(c.width)*c.ratio))
		comparePicture(page, fmt.Sprintf("%dx%d-at-%v", c.width, c.height, c.ratio))
	}
}
