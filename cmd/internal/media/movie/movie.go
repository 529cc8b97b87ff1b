// Package movie turns a replay into a GIF, in memory that does not grow with its length.
package movie

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/gif"
	"io"
	"math"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
)

const (
	width, height = 640, 480
	frameDelay    = 3 // hundredths of a second; browsers slow down anything under 2
	frameTicks    = space.TicksPerSecond * frameDelay / 100
)

// typicalFrame is the size of a frame in a game of quarter, in bytes.
const typicalFrame = 6600

// Estimate returns roughly how many bytes a GIF of that many ticks takes.
func Estimate(ticks int) int64 { return int64(float64(ticks) / frameTicks * typicalFrame) }

// loopForever is the extension block that asks for endless play.
const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"

// Write plays p and writes ticks from to to as a GIF, calling progress with the
// share done after each frame. It stops if the replay disagrees with itself, or ctx ends.
func Write(ctx context.Context, w io.Writer, p *session.Playback, look vector.Look, from, to int, progress func(float64)) error {
	canvas, reel := vector.Canvas{Look: look}, newReel(w, newPalette(look.Palette, p.Game))
	for frame := 0; ; frame++ {
		moment := float64(from) + float64(frame)*frameTicks
		if moment > float64(to) {
			progress(1)
			return reel.end()
		}
		for float64(p.Tick) < moment {
			p.Step()
			if err := cmp.Or(p.Check(), ctx.Err()); err != nil {
				return err
			}
		}
		canvas.Clear()
		canvas.Mix(p.Game, p.Mix, math.Ceil(moment)-moment, 1)
		canvas.Paint(reel.painted)
		if err := reel.add(); err != nil {
			return err
		}
		progress((moment - float64(from)) / float64(to-from+1))
	}
}

// reel writes frames as they come. gif.EncodeAll wants them all at once, so
// each is encoded as a file of its own, and spliced in without its header.
type reel struct {
	w       io.Writer
	palette *palette
	painted *image.RGBA
	frame   *image.Paletted
	file    bytes.Buffer
	started bool
}

func newReel(w io.Writer, p *palette) *reel {
	area := image.Rect(0, 0, width, height)
	return &reel{w: w, palette: p, painted: image.NewRGBA(area), frame: image.NewPaletted(area, p.colours)}
}

func (r *reel) add() error {
	pace.Yield()
	clear(r.frame.Pix)
	for i, rest := 0, r.painted.Pix; len(rest) >= 4; i, rest = i+1, rest[4:] {
		if rest[0]|rest[1]|rest[2] != 0 { // nearly all of it is black
			r.frame.Pix[i] = r.palette.index(rest[0], rest[1], rest[2])
		}
	}
	pace.Yield()
	r.file.Reset()
	err := gif.EncodeAll(&r.file, &gif.GIF{
		Image: []*image.Paletted{r.frame}, Delay: []int{frameDelay},
		Config: image.Config{ColorModel: r.frame.Palette, Width: width, Height: height},
	})
	if err != nil {
		return err
	}
	header, file := 13+3*len(r.frame.Palette), r.file.Bytes()
	if !r.started {
		r.started = true
		if _, err := r.w.Write(append(file[:header:header], loopForever...)); err != nil {
			return err
		}
	}
	_, err = r.w.Write(file[header : len(file)-1])
	return err
}

func (r *reel) end() error {
	_, err := r.w.Write([]byte{';'})
	return err
}
