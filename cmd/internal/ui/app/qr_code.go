package app

import (
	"math"

	"github.com/skip2/go-qrcode"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
)

// qrCode is the dark modules of a code and its margin, the top row first.
type qrCode [][]bool

func newQRCode(text string) qrCode {
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return nil // it is too long for one, and the link is still shown
	}
	return code.Bitmap()
}

// draw lights the light modules, since not every scanner reads a code in
// negative. It hangs from top, at most side across, and returns its bottom.
func (q qrCode) draw(c *vector.Canvas, centre, top, side float64) (bottom float64) {
	module := math.Floor(side / float64(max(len(q), 1)))
	x := math.Round(centre - module*float64(len(q))/2)
	for _, row := range q {
		for from, to := 0, 0; from < len(row); from = to + 1 {
			for to = from; to < len(row) && !row[to]; {
				to++
			}
			if to > from {
				c.Fill(vector.Rect{Left: x + module*float64(from), Right: x + module*float64(to), Bottom: top - module, Top: top}, space.PlainInk, 0.85)
			}
		}
		top -= module
	}
	return top
}
