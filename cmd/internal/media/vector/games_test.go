package vector

import (
	"math"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// film has the computer play a game, and shows each tick's frame to look.
func film(g game.Game, ticks int, look func(*Canvas)) {
	mix, c := space.NewMix(), &Canvas{Look: Look{Palette: Palettes[len(Palettes)-1], Glow: 1}}
	mix.Insert(g.Coin(space.Coin{Stamp: space.Stamp{Name: g.Name, Seed: 3, Rules: max(g.Rules, 1)}}))
	var held input.Held
	mix.Step(held)
	for pilot := g.Pilot(0, game.Regular); mix.Now() < ticks; {
		held[0] = pilot(mix, held[0])
		mix.Step(held)
		c.Clear()
		c.Mix(g, mix, 0, 1)
		look(c)
	}
}

// cover returns the share of the screen that the segments' quads cover, and
// their light as a share of a white screen's. Overlaps count twice.
func cover(c *Canvas) (area, light float64) {
	for _, s := range c.Segments {
		core, reach := s.Beam(1, true)
		length := float32(math.Hypot(float64(s.X1-s.X0), float64(s.Y1-s.Y0)))
		area += float64((length + 2*reach) * 2 * reach)
		light += float64((length + reach) * 2 * (core + GlowPeak*reach/3) * max(s.Colour[0], s.Colour[1], s.Colour[2]))
	}
	return area / (Width * Height), light / (Width * Height)
}

func TestNoFrameOfAnyGameFlashes(t *testing.T) {
	const most = 0.025 // a flash is commonly taken to be a change of 0.1
	for _, g := range catalog.Games() {
		var last, worst float64
		film(g, 1800, func(c *Canvas) {
			_, light := cover(c)
			if last > 0 {
				worst = max(worst, math.Abs(light-last))
			}
			last = light
		})
		if t.Logf("%s: %.4f", g.Name, worst); worst > most || worst == 0 {
			t.Errorf("in %s the light changes by %.3f of a white screen in one tick", g.Name, worst)
		}
	}
}

// BenchmarkLinesInAFrame counts what a machine without a graphics card pays for.
func BenchmarkLinesInAFrame(b *testing.B) {
	const ticks = 3000
	for _, g := range catalog.Games() {
		b.Run(g.Name, func(b *testing.B) {
			var segments, covered float64
			for b.Loop() {
				segments, covered = 0, 0
				film(g, ticks, func(c *Canvas) {
					area, _ := cover(c)
					segments, covered = segments+float64(len(c.Segments)), covered+area
				})
			}
			b.ReportMetric(segments/ticks, "segments/frame")
			b.ReportMetric(100*covered/ticks, "%covered")
		})
	}
}
