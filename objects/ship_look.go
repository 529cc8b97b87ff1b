package objects

import (
	"math"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const muzzleTicks = 4

var shipOutline = game.Emblem()

// drawHull gives the second player's ship a keel, for those who cannot tell the inks apart.
func drawHull(p space.Pen, player int) {
	p = p.In(space.PlayerInk(player))
	p.Loop(shipOutline[:]...)
	if player == 1 {
		p.Line(point(-6, 0), point(5, 0))
	}
}

// watchMuzzle listens for the player's shots, so that a ship with guns of its own flashes too.
func (s *Ship) watchMuzzle(t *space.Tick) {
	s.flash = max(s.flash-1, 0)
	for _, e := range t.Heard() {
		if e.Kind == Fired && e.Player == s.Player {
			s.flash = muzzleTicks
		}
	}
}

// Draw lets a new ship drop in from above the screen. It shows the hull, the flame and any armour.
func (s *Ship) Draw(p space.Pen) {
	if height := 1 - (float64(s.age+1)-p.Lag())/shipDropIn; height > 0 && !p.Calm() {
		p = p.Scaled(1 + 4*height*height).Dim(1 - 0.6*height)
	}
	s.drawArmour(p.In(space.PlayerInk(s.Player)))
	drawHull(p, s.Player)
	DrawMuzzleFlash(p.At(point(13, 0)), 1-float64(s.flash)/(muzzleTicks+1))
	if s.thrusting {
		DrawFlame(p.At(point(-7, 0)), s.age)
	}
}

// drawArmour shows a ring for each hit that the ship can take, up to three, and
// the one just lost fading as its grace runs out.
func (s *Ship) drawArmour(p space.Pen) {
	const innermost, gap = 19, 4 // px
	rings := min(s.Spec.Armour, 3)
	for i := range rings {
		p.Dim(0.5).Circle(float64(innermost + gap*i))
	}
	if s.grace > 0 {
		p.In(space.FireInk).Dim(float64(s.grace) / shipGrace).Circle(float64(innermost + gap*rings))
	}
}

// DrawFlame draws an engine's flame and exhaust, backwards from the pen's origin.
// It flickers as age, in ticks, goes up.
func DrawFlame(p space.Pen, age int) {
	length := 17.0
	if !p.Calm() {
		now := float64(age) - p.Lag()
		length += 4*math.Sin(now*1.3) + 2*math.Sin(now*2.9)
	}
	p = p.In(space.FireInk)
	p.Path(point(0, 3), point(-length, 0), point(0, -3))
	p.Dim(0.7).Line(point(-1, 0), point(-length/2, 0))
	if !p.Calm() {
		drawExhaust(p.Fine())
	}
}

// drawExhaust sends streaks back from the flame, each on a new line when it has faded.
func drawExhaust(p space.Pen) {
	const (
		streaks, lifeTicks = 7, 16
		reach, fan         = 52, 0.07 // px, and turns
	)
	for i := range streaks {
		round, flown := math.Modf(p.Clock()/lifeTicks + float64(i)/streaks)
		r := space.Rand(int(round)*streaks + i)
		streak := p.Turned((fraction(&r) - 0.5) * fan).Dim(1.2 * (1 - flown))
		streak.Line(point(-12-reach*flown, 0), point(-19-reach*flown, 0))
	}
}
