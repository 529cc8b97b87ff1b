package app

import (
	"cmp"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const middle = vector.Width / 2

// Sizes of text, and how bright.
const (
	headingSize = 24
	itemSize    = 17
	bodySize    = 15
	smallSize   = 13

	faint = 0.5
	soft  = 0.78
)

// left, centred and right are styles for our own words, with key caps.
func left(size, bright float64) vector.Style {
	return vector.Style{Size: size, Bright: bright, Keys: true}
}

func centred(size, bright float64) vector.Style {
	return vector.Style{Size: size, Bright: bright, Keys: true, Align: space.AlignCentre}
}

func right(size, bright float64) vector.Style {
	return vector.Style{Size: size, Bright: bright, Keys: true, Align: space.AlignRight}
}

// verbatim turns a style into one for text from a user or a file.
func verbatim(s vector.Style) vector.Style {
	s.Keys = false
	return s
}

func within(width float64, s vector.Style) vector.Style {
	s.Fit = width
	return s
}

func clock(ticks int) string { return string(space.AppendTime(nil, ticks)) }

// roughClock is clock without the hundredths.
func roughClock(ticks int) string {
	text := clock(ticks)
	return text[:len(text)-3]
}

func titleOf(g game.Game) string { return cmp.Or(g.Title, g.Name) }

func inked(ink space.Ink, s vector.Style) vector.Style {
	s.Ink = ink
	return s
}
