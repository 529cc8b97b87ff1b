package app

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
)

const (
	hintGap    = "   " // or more, between one hint and the next
	hintMargin = 9.0   // pixels round a hint that still count as on it
	hintReach  = 14.0  // the same, above and below
)

// drawHints writes a line such as "{confirm} choose     {back} back", and makes
// each hint a button for its key. Of two keys in one hint, the second has the words.
func drawHints(c *vector.Canvas, x, y float64, style vector.Style, hints string) {
	c.Text(x, y, style, hints)
	width, scale := c.Measure(style, hints), 1.0
	if style.Fit > 0 && width > style.Fit {
		scale = style.Fit / width
	}
	start := x - width*scale*float64(style.Align)/2
	var measured int    // bytes of the hints, up to the last key
	var reached float64 // their width
	for at := range len(hints) {
		length := space.Placeholder(hints[at:])
		if length == 0 {
			continue
		}
		words, _, _ := strings.Cut(hints[at+length:], hintGap)
		words, _, _ = strings.Cut(words, " {")
		// A width has no gap after its last letter, so the key is measured with what is before it.
		reached += c.Measure(style, hints[measured:at+length]) - c.Measure(style, hints[at:at+length])
		measured = at
		c.MarkButton(vector.Rect{
			Left:   start + scale*reached - hintMargin,
			Right:  start + scale*(reached+c.Measure(style, hints[at:at+length+len(words)])) + hintMargin,
			Bottom: y - hintReach, Top: y + style.Size + hintReach,
		}, hints[at:at+length], 0)
	}
}

// drawHover outlines the button that the pointer is on.
func drawHover(c *vector.Canvas, over vector.Spot) {
	if over.Button {
		const inset = 3
		c.Box(vector.Rect{Left: over.Left + 1, Right: over.Right - 1, Bottom: over.Bottom + inset, Top: over.Top - inset}, faint)
	}
}
