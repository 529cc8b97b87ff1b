package screens

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/flow"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// The moment that a player gets to find the keys.
const (
	resumeCountdown   = 1200 * time.Millisecond
	takeOverCountdown = 2100 * time.Millisecond
)

// play is the game itself.
type play struct {
	base
	clock         pace.Clock
	hands         controls.Hands
	wait, waitFor time.Duration // left of the countdown, and its whole length
	wave          int
	toBeat        toBeat
	ghost         *ghost
}

func newPlay(a *App) *play {
	s := a.session
	p := &play{base: base{App: a, name: "playing"}, wave: s.Mix.Status().Wave, hands: controls.Hands{Alone: s.Alone()}}
	if s.Mix.Now() > 1 {
		p.countDown(takeOverCountdown)
	}
	if s.Game.Ranking != game.Unranked {
		table := a.store.KnownScores().Table(store.TableOf(s.Game, s.Stamp))
		p.toBeat, p.ghost = newToBeat(table), newGhost(a, table)
	}
	return p
}

func (p *play) Opaque() bool { return true }
func (p *play) still() bool  { return false }

func (p *play) Resume(a answer, answered bool) {
	p.base.Resume(a, answered)
	p.countDown(resumeCountdown)
}

func (p *play) countDown(d time.Duration) { p.wait, p.waitFor = d, d }

func (p *play) press(k controls.Press) {
	pauses := k.Command == controls.Pause || k.Command == controls.Back || k.Command == controls.Start
	if k.Kind == controls.Away || k.Kind == controls.Down && pauses && k.Button == 0 {
		p.open(newPause(p.App))
	} else if p.wait <= 0 {
		p.hands.Press(k)
	}
}

func (p *play) update(dt time.Duration) {
	if p.wait > 0 {
		p.wait -= min(dt, 50*time.Millisecond) // the first frame after a pause may be a long one
		return
	}
	s := p.session
	p.hands.HoldToFire = p.Settings.HoldToFire
	for n := p.clock.Advance(dt, float64(p.Settings.Speed)/100); n > 0 && s.Mix.Phase() == space.Playing; n-- {
		s.Marks.Assisted = s.Marks.Assisted || p.Settings.Assisted()
		s.Step(s.Piloted(p.hands.Next(p.controls), s.Skills()))
		p.hear(s.Mix)
		p.ghost.follow(s.Mix)
		if slices.ContainsFunc(s.Mix.Events(), func(e space.Event) bool { return e.Kind == game.WaveBegan }) {
			p.autosave(store.Continue)
			p.passStagesBefore(s.Mix.Status().Wave)
		}
	}
	switch s.Mix.Phase() {
	case space.Won:
		p.passStagesBefore(p.wave + 1)
		p.act(flow.Win)
	case space.Lost:
		p.act(flow.Lose)
	}
}

// passStagesBefore remembers the stages that the player has just got through.
func (p *play) passStagesBefore(wave int) {
	if stages, ok := stagesOf(p.session.Game); ok && p.wave < wave && p.wave >= 1 && p.wave <= len(stages.Choices) {
		p.store.Pass(p.session.Game.Name, stages.Choices[p.wave-1].Value)
	}
	p.wave = wave
}

func (p *play) draw(c *vector.Canvas) {
	p.ghost.draw(c, p.clock.Lag())
	c.Mix(p.session.Game, p.session.Mix, p.clock.Lag(), 1)
	if p.covered {
		return
	}
	p.toBeat.draw(c, p.session)
	if p.wait > 0 {
		p.drawCountdown(c)
	}
}

// drawCountdown counts from three, and closes a ring on each ship.
func (p *play) drawCountdown(c *vector.Canvas) {
	share := float64(p.wait) / float64(p.waitFor)
	c.Text(middle, 590, centred(56, 1), strconv.Itoa(int(math.Ceil(3*share))))
	if c.Calm {
		share = 0.3
	}
	for _, o := range p.session.Mix.Objects() {
		if b := space.BodyOf(o); b.Layer&p.session.Game.Ships != 0 {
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
