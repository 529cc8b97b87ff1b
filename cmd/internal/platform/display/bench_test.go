package display

import (
	"fmt"
	"image"
	"os"
	"testing"
	"time"

	"github.com/faiface/mainthread"
	"github.com/faiface/pixel"
	"github.com/faiface/pixel/imdraw"
	"github.com/faiface/pixel/pixelgl"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// The benchmark's window. It has to be opened from the main goroutine.
var (
	pixelWindow *pixelgl.Window
	window      *Window
)

func TestMain(m *testing.M) {
	if os.Getenv("QUARTER_FRAME_BENCH") == "" {
		os.Exit(m.Run())
	}
	status := 1
	if err := open("bench", 1024, image.Point{}, func(p *pixelgl.Window, w *Window) { pixelWindow, window = p, w; status = m.Run() }); err != nil {
		fmt.Println(err)
	}
	os.Exit(status)
}

func needWindow(b *testing.B) {
	if window == nil {
		b.Skip("needs a display: make bench provides one and sets QUARTER_FRAME_BENCH=1")
	}
}

// rockField is a coin for a full cabinet: 27 rocks, nine of each size.
type rockField struct{ space.Coin }

func (f *rockField) Update(t *space.Tick, tx *space.Transaction) {
	f.Start(t, tx)
	for i := range 27 {
		r := t.Rand()
		tx.Add(objects.NewAsteroid(objects.Size(i%3), space.At(r.IntN(1024), r.IntN(768)), r.Angle().Vec(2*space.Px), r.Split()))
	}
}

// BenchmarkFrame is a whole frame, from the tick to the swap, beside the same
// lines drawn the usual way in pixel, without antialiasing or glow.
func BenchmarkFrame(b *testing.B) {
	needWindow(b)
	defaults, mix, imd := settings.Default(), space.NewMix(), imdraw.New(nil)
	canvas := vector.Canvas{Look: defaults.Look()}
	mix.Insert(&rockField{})
	frames := func(show func()) time.Duration {
		start := time.Now()
		for range 20 {
			mix.Step(input.Held{})
			canvas.Clear()
			canvas.Mix(game.Game{}, mix, 0, 1)
			show()
		}
		return time.Since(start)
	}
	var ours, theirs time.Duration
	for b.Loop() {
		mainthread.Call(func() { ours += frames(func() { window.Show(&canvas); window.Poll(0) }) })
		theirs += frames(func() {
			imd.Clear()
			for _, s := range canvas.Segments {
				imd.Push(pixel.V(float64(s.X0), float64(s.Y0)), pixel.V(float64(s.X1), float64(s.Y1)))
				imd.Line(2 * vector.BeamRadius)
			}
			pixelWindow.Clear(pixel.RGB(0, 0, 0))
			imd.Draw(pixelWindow)
			pixelWindow.Update()
		})
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1000/20/float64(b.N), "ms")
	b.ReportMetric(theirs.Seconds()*1000/20/float64(b.N), "imdraw-ms")
	b.ReportMetric(float64(theirs)/float64(ours), "x-faster")
}
