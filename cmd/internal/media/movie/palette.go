package movie

import (
	"image/color"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space/game"
)

const (
	paletteSize = 256
	mostShades  = 6 // of one ink; more only make the file larger
	keptBits    = 6 // of a channel, in looking a colour up
)

// palette is black, and a run of shades for each ink that a game can show.
type palette struct {
	colours color.Palette
	nearest [1 << (3 * keptBits)]uint16 // an index plus 1, or 0 until it is first asked for
}

func newPalette(scheme vector.Palette, g game.Game) *palette {
	inks := slices.Clone(scheme.Inks[:])
	if scheme.Coloured {
		for _, ink := range slices.Sorted(maps.Keys(g.Colours)) {
			inks = append(inks, vector.Colour(g.Colours[ink]))
		}
	}
	p := &palette{colours: slices.Repeat(color.Palette{color.RGBA{A: 255}}, paletteSize)}
	shades := min((paletteSize-1)/len(inks), mostShades)
	for i, ink := range inks {
		for shade := 1; shade <= shades; shade++ {
			level := float32(shade) / float32(shades)
			channel := func(c int) uint8 { return uint8(255 * min(level*ink[c], 1)) }
			p.colours[i*shades+shade] = color.RGBA{channel(0), channel(1), channel(2), 255}
		}
	}
	return p
}

// index returns the entry that is nearest to a colour.
func (p *palette) index(red, green, blue uint8) uint8 {
	const dropped = 8 - keptBits
	key := int(red>>dropped)<<(2*keptBits) | int(green>>dropped)<<keptBits | int(blue>>dropped)
	if p.nearest[key] == 0 {
		p.nearest[key] = 1 + uint16(p.colours.Index(color.RGBA{red >> dropped << dropped, green >> dropped << dropped, blue >> dropped << dropped, 255}))
	}
	return uint8(p.nearest[key] - 1)
}
