// Package display is the window: the only package that knows pixelgl, glhf and
// glfw. pixelgl makes the window and its context, a glhf shader draws the
// lines, and glfw reports keys and gamepads.
package display

import (
	"errors"
	"image"
	"io"
	"log"
	"runtime"
	"slices"

	"github.com/faiface/mainthread"
	"github.com/faiface/pixel"
	"github.com/faiface/pixel/pixelgl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// Why a window could not be opened.
var (
	ErrNoDisplay = errors.New("there is no display to open a window on")
	ErrNoOpenGL  = errors.New("this display has no OpenGL 3.3")
)

// Window is an open window. Its methods may be called only inside Run's function.
type Window struct {
	glfw  *glfw.Window
	lines *lines

	events []controls.Event
	pads   []controls.Pad
	seats  controls.Seats

	width      int // as last asked for
	fullscreen bool
	windowed   struct{ x, y, width, height int } // to return to
	minimised  bool

	frameWidth, frameHeight int  // in device pixels
	damaged                 bool // the system has lost the picture
	shown                   []vector.Segment
	look                    halo // of what is shown
}

// Run opens a window, width wide, and calls use on the main thread. Staying
// there lets use call glfw and OpenGL directly, where pixelgl's own methods
// would change threads for every call. Run must be called from the main goroutine.
func Run(title string, width int, use func(*Window)) error {
	return open(title, width, func(_ *pixelgl.Window, w *Window) { mainthread.Call(func() { use(w) }) })
}

func open(title string, width int, use func(*pixelgl.Window, *Window)) (err error) {
	if !initGLFW() {
		return ErrNoDisplay
	}
	size := fit(width)
	pixelgl.Run(func() {
		win, failure := pixelgl.NewWindow(pixelgl.WindowConfig{
			Title: title, Bounds: pixel.R(0, 0, float64(size), float64(size*3/4)), Resizable: true,
			Invisible: true, // until it can hear keys, so that the first is not lost
			Icon:      []pixel.Picture{pixel.PictureDataFromImage(vector.Icon(48))},
		})
		if failure != nil {
			err = ErrNoOpenGL
			return
		}
		runtime.SetFinalizer(win, nil) // pixelgl.Run destroys it, and twice is fatal
		w := &Window{width: width, damaged: true}
		if err = mainthread.CallErr(w.prepare); err == nil {
			use(win, w)
		}
	})
	return err
}

// initGLFW reports whether there is a display. Without one, glfw.Init logs a
// line and claims success, and the next call panics.
func initGLFW() (ok bool) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { ok = recover() == nil && ok }()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "quarter")
	glfw.WindowHintString(glfw.X11InstanceName, "quarter")
	return true
}

// fit returns the largest width, up to the one asked for, that the monitor has
// room for. Widths are in pixels before HiDPI scaling.
func fit(width int) int {
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		if _, _, w, h := monitor.GetWorkarea(); w > 0 && h > 0 {
			scale, _ := monitor.GetContentScale()
			return max(min(width, int(float32(min(w, h*4/3))/pixelScale(scale))), 64)
		}
	}
	return width
}

// pixelScale turns a content scale into window pixels. macOS does that by itself.
func pixelScale(content float32) float32 {
	if runtime.GOOS == "darwin" || content <= 0 {
		return 1
	}
	return content
}

func (w *Window) prepare() (err error) {
	w.glfw = glfw.GetCurrentContext()
	glfw.SwapInterval(1)
	w.listen()
	w.glfw.Show()
	w.lines, err = newLines()
	return err
}

// Closing reports whether the player has closed the window.
func (w *Window) Closing() bool { return w.glfw.ShouldClose() }

// Minimised reports whether nothing of the window can be seen.
func (w *Window) Minimised() bool { return w.minimised }

// FrameRate returns a cap for the frame rate: a little above the monitor's, so
// that vsync sets the pace where it works, or 60 if the monitor does not say.
func (w *Window) FrameRate() float64 {
	if monitor := w.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil && mode.RefreshRate > 0 {
			return float64(mode.RefreshRate) * 1.04
		}
	}
	return 60
}

// monitor returns the monitor that holds the middle of the window, or nil if there is none.
func (w *Window) monitor() *glfw.Monitor {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	for _, m := range glfw.GetMonitors() {
		left, top := m.GetPos()
		if mode := m.GetVideoMode(); mode != nil && image.Pt(x+width/2, y+height/2).In(image.Rect(left, top, left+mode.Width, top+mode.Height)) {
			return m
		}
	}
	return glfw.GetPrimaryMonitor()
}

// Shape makes the window fullscreen, or gives it a width. It acts only on a
// change, so a window that the player has dragged to size stays so.
func (w *Window) Shape(fullscreen bool, width int) {
	r := &w.windowed
	if monitor := w.monitor(); fullscreen && !w.fullscreen && monitor != nil {
		r.x, r.y = w.glfw.GetPos()
		r.width, r.height = w.glfw.GetSize()
		mode := monitor.GetVideoMode()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, glfw.DontCare)
		w.glfw.SetInputMode(glfw.CursorMode, glfw.CursorHidden)
		w.fullscreen = true
	} else if !fullscreen && w.fullscreen {
		w.glfw.SetMonitor(nil, r.x, r.y, r.width, r.height, glfw.DontCare)
		w.glfw.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
		w.fullscreen = false
	}
	if width != w.width && !w.fullscreen {
		scale, _ := w.glfw.GetContentScale()
		pixels := int(float32(fit(width)) * pixelScale(scale))
		w.glfw.SetSize(pixels, pixels*3/4)
		w.width = width
	}
}

// Show draws a frame and swaps it in, unless the window already shows it.
func (w *Window) Show(c *vector.Canvas) {
	look := haloOf(c)
	if w.minimised || !w.damaged && look == w.look && slices.Equal(c.Segments, w.shown) {
		return
	}
	w.damaged, w.look, w.shown = false, look, append(w.shown[:0], c.Segments...)
	w.lines.draw(c.Segments, look, w.frameWidth, w.frameHeight)
	w.glfw.SwapBuffers()
}
