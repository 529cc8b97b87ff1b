package movie

import (
	"image/color"
	"math"
	"testing"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/objects/voyage"
)

func TestAGIFKeepsEveryInkAtEveryBrightness(t *testing.T) {
	const tolerance = 26 // of 255; the tint of the glow takes most of it
	g := voyage.Game()
	for _, scheme := range vector.Palettes {
		p, inks := newPalette(scheme, g), scheme.Inks[:]
		for _, own := range g.Colours {
			if scheme.Coloured {
				inks = append(inks, vector.Colour(own))
			}
		}
		for _, ink := range inks {
			for level := float32(0); level <= 255; level += 15 {
				r, g, b := uint8(level*ink[0]), uint8(level*ink[1]), uint8(level*ink[2])
				got := p.colours[p.index(r, g, b)].(color.RGBA)
				off := func(a, b uint8) float64 { return math.Abs(float64(a) - float64(b)) }
				if max(off(got.R, r), off(got.G, g), off(got.B, b)) > tolerance {
					t.Errorf("on %s, %d %d %d became %v", scheme.Name, r, g, b, got)
				}
			}
		}
	}
}
