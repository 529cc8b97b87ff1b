package objects

import (
	"math"

	"github.com/quarter/quarter/space"
)

// The stars lie one to a cell, so that they neither clump nor line up. The
// scores above and the crawl below have none, since a star would read as a full stop.
const (
	starColumns, starRows = 10, 7
	starsBottom, starsTop = 60, 690 // px
	brightestStar         = 0.5     // a shot is 1, twice as wide, and moves
	longestTrail          = 0.3     // of a star's distance from the middle
)

type star struct {
	at            space.Point
	bright, phase float64
	ink           space.Ink
}

var stars = scatterStars()

func scatterStars() (all [starColumns * starRows]star) {
	r := space.Rand(1979)
	for i := range all {
		across, up := float64(i%starColumns)+fraction(&r), float64(i/starColumns)+fraction(&r)
		near := fraction(&r)
		all[i] = star{
			at:     point(across*space.Width.Pixels()/starColumns, starsBottom+up*(starsTop-starsBottom)/starRows),
			bright: brightestStar * (0.55 + 0.45*near), phase: fraction(&r),
			ink: [...]space.Ink{space.PlainInk, space.HazardInk}[r.IntN(2)], // no shot has either
		}
	}
	return all
}

// drawStars draws a faint sky that twinkles slowly and never moves. It is the
// Backdrop that [Complete] gives a game.
func drawStars(p space.Pen) {
	p = p.Overlay().Fine()
	for _, s := range stars {
		twinkle := 0.85 + 0.15*math.Sin(p.Clock()*(0.03+0.04*s.phase)+100*s.phase)
		p.In(s.ink).Dim(s.bright * twinkle).Dot(s.at)
	}
}

// drawStarTrails stretches the stars away from the middle, and lets them go.
func drawStarTrails(p space.Pen, progress float64) {
	middle := point(space.Width.Pixels()/2, space.Height.Pixels()/2)
	swell := math.Sin(math.Pi * progress)
	for _, s := range stars {
		stretch := longestTrail * swell * swell * s.bright / brightestStar
		end := point(s.at.X+(s.at.X-middle.X)*stretch, s.at.Y+(s.at.Y-middle.Y)*stretch)
		p.Fine().In(s.ink).Dim(1.4*s.bright*swell).Line(s.at, end)
	}
}
