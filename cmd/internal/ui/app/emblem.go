package app

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// drawEmblem draws a ship that points right, or with a negative scale left.
func drawEmblem(c *vector.Canvas, x, y, scale float64, ink space.Ink) {
	hull := game.Emblem()
	for i, a := range hull {
		b := hull[(i+1)%len(hull)]
		c.Line(x+scale*a.X, y+scale*a.Y, x+scale*b.X, y+scale*b.Y, ink, 1)
	}
}

// drawPointer draws the small ship that points at a menu's row.
func drawPointer(c *vector.Canvas, x, y float64) { drawEmblem(c, x, y, 0.72, space.Player1Ink) }
