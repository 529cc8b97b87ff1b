package movie

import (
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space/game"
)

// The first two of the file's colours.
const (
	black     = 0
	unchanged = 1 // transparent, so the frame before shows through
)

const (
	mostColours = 256
	fullLevel   = 255
	faintest    = 14  // the least level that is not black
	mostShades  = 5   // of one ink; more only make the file larger
	shadeCurve  = 1.3 // above 1, the shades lie closer at the dim end, where the glow is
	unfit       = math.MaxUint8
)

// leeway returns the levels that a pixel may be given in place of its own. The more there are,
// the smaller the file. They lean to the bright side, since a line with dim pixels looks broken.
func leeway(level float64) (least, most float64) { return 0.8*level - 20, 1.5*level + 24 }

type rgb [3]uint8

// A tone is an ink at one of many levels. Tone 0 is black, and a higher tone never has a lower level.
type tone = uint8

// palette holds the file's colours, a few shades of each ink, and which of them may stand for each tone.
type palette struct {
	inks         []rgb                 // at full level
	ramps        [][fullLevel + 1]tone // by ink and level
	colours      []rgb
	bits         int              // in an index to colours
	loose, exact [mostColours]fit // by tone: any shade within its leeway; only the nearest
}

// A fit is the colours that may stand for a tone.
type fit struct {
	colours []uint8
	miss    [mostColours]uint8 // by colour: how far its level is from the tone's, or unfit
}

// A shade is one of the file's colours, as a level of some ink.
type shade struct {
	colour uint8
	level  float64
}

func newPalette(scheme vector.Palette, g game.Game) *palette {
	p := &palette{inks: inksOf(scheme, g), colours: []rgb{black: {}, unchanged: {}}}
	p.allow(0, 0, []shade{{black, 0}}) // and nothing else, or all that moves would leave a trail
	steps := (mostColours - len(p.colours)) / len(p.inks)
	for i, ink := range p.inks {
		shades, ramp := p.addShades(ink, min(steps, mostShades)), [fullLevel + 1]tone{}
		for step := range steps {
			t, level := tone(1+step*len(p.inks)+i), fullLevel*float64(step+1)/float64(steps)
			p.allow(t, level, shades)
			for from := max(int(level-fullLevel/2.0/float64(steps)), faintest); from <= fullLevel; from++ {
				ramp[from] = t
			}
		}
		p.ramps = append(p.ramps, ramp)
	}
	p.bits = bits.Len(uint(len(p.colours) - 1))
	return p
}

// addShades adds count colours of an ink, and returns them after black.
func (p *palette) addShades(ink rgb, count int) []shade {
	shades := []shade{{black, 0}}
	for i := range count {
		share := math.Pow(float64(i+1)/float64(count), shadeCurve)
		channel := func(c int) uint8 { return uint8(share * float64(ink[c])) }
		shades = append(shades, shade{uint8(len(p.colours)), share * fullLevel})
		p.colours = append(p.colours, rgb{channel(0), channel(1), channel(2)})
	}
	return shades
}

// allow finds the shades that may stand for a tone.
func (p *palette) allow(t tone, level float64, shades []shade) {
	nearest := math.Inf(1)
	for _, s := range shades {
		nearest = min(nearest, math.Abs(s.level-level))
	}
	within := func(least, most float64) fit {
		f := fit{miss: [mostColours]uint8(slices.Repeat([]uint8{unfit}, mostColours))}
		for _, s := range shades {
			miss := math.Abs(s.level - level)
			if miss == nearest || s.level >= least && s.level <= most {
				f.colours, f.miss[s.colour] = append(f.colours, s.colour), uint8(miss)
			}
		}
		return f
	}
	p.loose[t], p.exact[t] = within(leeway(level)), within(level, level)
}

// rampOf returns the tones of the ink that is most like a colour, and the colour's level among them.
func (p *palette) rampOf(c vector.Colour) (ramp *[fullLevel + 1]tone, level float32) {
	hue, level := split(c)
	least := math.MaxInt
	for i, ink := range p.inks {
		red, green, blue := int(ink[0])-int(hue[0]), int(ink[1])-int(hue[1]), int(ink[2])-int(hue[2])
		if apart := red*red + green*green + blue*blue; apart < least {
			ramp, least = &p.ramps[i], apart
		}
	}
	return ramp, level
}

// inksOf returns each hue that a game can show, once.
func inksOf(scheme vector.Palette, g game.Game) (inks []rgb) {
	all := slices.Clone(scheme.Inks[:])
	if scheme.Coloured {
		for _, ink := range slices.Sorted(maps.Keys(g.Colours)) {
			all = append(all, vector.Colour(g.Colours[ink]))
		}
	}
	for _, ink := range all {
		hue, _ := split(ink)
		if !slices.Contains(inks, hue) {
			inks = append(inks, hue)
		}
	}
	return inks[:min(len(inks), mostColours-2)]
}

// split returns a colour at full level, and its own level, which is that of its strongest channel.
func split(c vector.Colour) (hue rgb, level float32) {
	strongest := max(c[0], c[1], c[2], 1e-6)
	for i := range hue {
		hue[i] = uint8(fullLevel*unit(c[i]/strongest) + 0.4) // a half would round an ink of 0.5 either way
	}
	return hue, fullLevel * strongest
}
