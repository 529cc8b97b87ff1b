package app

import (
	"math"
	"strconv"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// The moment that a player gets to find the keys.
const (
	resumeCountdown   = 1200 * time.Millisecond
	takeOverCountdown = 2100 * time.Millisecond
)

// play is the game itself.
type play struct {
	base
	field         field
	game          *session.Local
	keeper        *keep.Keeper
	prefs         *preferences
	pause         func()
	hands         controls.Hands
	wait, waitFor time.Duration // left of the countdown, and its whole length
	toBeat        toBeat
	ghost         *ghost
	par           *par
}

func newPlay(sh shell, live *session.Local, keeper *keep.Keeper, prefs *preferences, pause func()) *play {
	p := &play{
		base: base{shell: sh, name: "playing"}, field: field{source: live}, game: live, keeper: keeper,
		prefs: prefs, pause: pause, hands: controls.Hands{Alone: live.Session().Alone()},
	}
	if _, mix := live.View(); mix.Now() > 1 {
		p.countDown(takeOverCountdown)
	}
	return p
}

// race has an earlier run fly beside the game.
func (p *play) race(tape *session.Tape) {
	_, mix := p.game.View()
	tape.Seek(mix.Now())
	p.ghost = &ghost{tape: tape}
}

func (p *play) inFlight() bool { return true }
func (p *play) Opaque() bool   { return true }
func (p *play) still() bool    { return false }

func (p *play) Resume(a answer, answered bool) {
	p.base.Resume(a, answered)
	p.hands.Forget() // what was pressed along with the pause is stale by now
	p.countDown(resumeCountdown)
}

func (p *play) countDown(d time.Duration) { p.wait, p.waitFor = d, d }

func (p *play) press(k controls.Press) {
	pauses := k.Command == controls.Pause || k.Command == controls.Back || k.Command == controls.Start
	switch command := k.Kind == controls.Down && k.Button == 0; {
	case k.Kind == controls.Away || k.Clicked || command && pauses:
		p.pause()
	case command && k.Command == controls.Confirm && p.game.Session().Out():
		p.keeper.End()
	case p.wait <= 0:
		p.hands.Press(k)
	}
}

func (p *play) update(dt time.Duration) {
	if p.wait > 0 {
		p.wait -= min(dt, longFrame)
		return
	}
	p.hands.HoldToFire = p.prefs.HoldToFire
	p.game.Session().MarkOwn(replay.Marks{Assisted: p.prefs.Assisted()})
	p.keeper.Elapse(dt)
	p.field.advance(dt, float64(p.prefs.Speed)/100, p)
}

func (p *play) buttons() input.Held { return p.hands.Next(p.prefs.controls) }

func (p *play) ticked() bool {
	_, mix := p.game.View()
	p.hear(p.game)
	p.ghost.follow(mix)
	p.toBeat.follow()
	return mix.Phase() == space.Playing
}

func (p *play) draw(c *vector.Canvas) {
	p.ghost.draw(c, p.field.clock.Lag())
	p.field.draw(c, 1)
	if p.covered {
		return
	}
	p.toBeat.draw(c)
	p.par.draw(c)
	if p.game.Session().Out() {
		prompt := "You are out.  {confirm} or {pause} to end the game and keep the score"
		if p.prefs.controls.OnTouch() {
			prompt = "You are out.  {pause} to end the game and keep the score"
		}
		c.Text(middle, 660, centred(bodySize, 1), prompt)
	}
	if p.wait > 0 {
		drawCountdown(c, p.game, float64(p.wait)/float64(p.waitFor), everyShip)
	}
}

const everyShip = -1

// drawCountdown counts from three, as its share falls from 1, and closes a ring on one player's ship or on everyShip.
func drawCountdown(c *vector.Canvas, source session.Source, share float64, whose int) {
	c.Text(middle, 590, centred(56, 1), strconv.Itoa(int(math.Ceil(3*share))))
	if c.Calm {
		share = 0.3
	}
	g, mix := source.View()
	for _, o := range mix.Objects() {
		if b := space.BodyOf(o); b.Layer&g.Ships != 0 && (whose == everyShip || whose == b.Player) {
			const dashes = 12
			x, y, r := b.Pos.X.Pixels(), b.Pos.Y.Pixels(), 28+50*share
			for i := range dashes {
				sin0, cos0 := math.Sincos(2 * math.Pi * float64(i) / dashes)
				sin1, cos1 := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / dashes)
				c.Line(x+r*cos0, y+r*sin0, x+r*cos1, y+r*sin1, space.PlayerInk(b.Player), soft)
			}
		}
	}
}
