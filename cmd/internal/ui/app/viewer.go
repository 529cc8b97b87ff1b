package app

import (
	"fmt"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// In ticks.
const (
	seekStep    = 308 // five seconds
	beforeDeath = 185 // three seconds
)

var speeds = []struct {
	times float64
	name  string
}{{0.25, "0.25x"}, {0.5, "0.5x"}, {1, "1x"}, {2, "2x"}, {4, "4x"}, {8, "8x"}, {16, "16x"}}

const normalSpeed = 2 // of speeds

// viewer plays a replay, and lets the player take it over.
type viewer struct {
	base
	tape    *session.Tape
	field   field
	goOn    func(from *base, tape *session.Tape) // takes the game over
	sharing *sharing
	marked  stretch
	sought  int  // the tick that the pointer has asked for, or 0
	held    bool // the pointer is down on the timeline
	speed   int
	paused  bool
	length  string
	credit  string // whose game it is, its seed and its marks
	text    []byte
}

func newViewer(sh shell, tape *session.Tape, goOn func(*base, *session.Tape), share *sharing) *viewer {
	return &viewer{
		base: base{shell: sh, name: "replay"}, tape: tape, field: field{source: tape}, goOn: goOn, sharing: share,
		speed: normalSpeed, length: " / " + roughClock(tape.Replay.Ticks), credit: creditOf(share.toSend(tape.Replay).Header),
	}
}

func (v *viewer) Opaque() bool  { return true }
func (v *viewer) still() bool   { return v.stopped() && !v.tape.Scanning() }
func (v *viewer) stopped() bool { return v.paused || v.tape.Done() }

func (v *viewer) press(p controls.Press) {
	now := v.tape.Tick
	across, down := arrow(p)
	if p.Kind.Points() && p.Kind != controls.Wheel {
		v.point(p)
		return
	}
	switch held := p.Kind == controls.Down || p.Kind == controls.Repeat; {
	case p.Kind == controls.Away:
		v.paused, v.held = true, false
	case p.Kind == controls.Down && p.Command == controls.Mark:
		v.marked.mark(now)
	case p.Kind == controls.Down && p.Command == controls.More:
		v.held = false
		v.open(newShareMenu(v.sharing, v.tape, &v.marked))
	case across != 0:
		v.tape.Seek(now + across*seekStep)
	case down != 0:
		v.speed = min(max(v.speed-down, 0), len(speeds)-1)
	case held && p.Button.Has(input.Left|input.Query):
		v.paused = true
		v.tape.Seek(now - 1)
	case held && p.Button.Has(input.Right|input.History):
		v.paused = true
		v.tape.Seek(now + 1)
	case p.Kind != controls.Down:
		return
	case p.Command == controls.Back:
		v.stack.Cancel()
	case p.Command == controls.Confirm:
		v.takeOver()
	case p.Command == controls.Pause || p.Command == controls.Start || p.Button == input.Hyperspace:
		v.togglePause()
	case p.Button == input.Fire:
		v.nextDeath()
	}
	v.mixer.Hush()
}

// point drags along the timeline, or pauses with a click on the game. A seek
// waits for update, since a mouse may move many times in a frame.
func (v *viewer) point(p controls.Press) {
	v.held = p.Dragging && p.Spot.Name == timelineSpot
	if v.held {
		v.sought = timeline{v.tape}.tickAt(p.X)
	}
	if p.ClickedOn("") {
		v.togglePause()
	}
}

// togglePause begins again at the end.
func (v *viewer) togglePause() {
	v.paused = !v.stopped()
	if v.tape.Done() {
		v.tape.Seek(1)
	}
	v.mixer.Hush()
}

// nextDeath goes round to the first when none is left.
func (v *viewer) nextDeath() {
	deaths := v.tape.Deaths
	if len(deaths) == 0 {
		v.notices.say("No ship was lost in this game.")
		return
	}
	next := max(slices.IndexFunc(deaths, func(tick int) bool { return tick-beforeDeath > v.tape.Tick }), 0)
	v.tape.Seek(deaths[next] - beforeDeath)
}

func (v *viewer) takeOver() {
	if v.tape.Mix.Phase() != space.Playing {
		v.notices.say("The game is over here. Go back a little to take it over.")
		return
	}
	v.goOn(&v.base, v.tape)
}

func (v *viewer) update(dt time.Duration) {
	v.scan()
	if v.sought != 0 {
		v.tape.Seek(v.sought)
		v.sought = 0
		v.mixer.Hush()
	}
	if v.stopped() || v.held {
		return
	}
	v.field.advance(dt, speeds[v.speed].times, v)
	if v.tape.Done() {
		v.mixer.Hush()
	}
}

// scan checks some more of a long replay, in a part of the frame.
func (v *viewer) scan() {
	const budget, ticksAtATime = 4 * time.Millisecond, 64
	for start := time.Now(); v.tape.Scanning() && time.Since(start) < budget; {
		if err := v.tape.Scan(ticksAtATime); err != nil {
			v.complain(fmt.Errorf("the replay stops early: %w", err))
		}
	}
}

func (v *viewer) buttons() input.Held { return input.Held{} }

func (v *viewer) ticked() bool {
	if v.speed == normalSpeed {
		v.hear(v.tape)
	}
	return true
}

func (v *viewer) draw(c *vector.Canvas) {
	lag, state := v.field.clock.Lag(), speeds[v.speed].name
	if v.stopped() {
		lag, state = 0, "paused"
	}
	quiet := c.Quiet
	c.Quiet = true // a watcher needs only the words that the player asked for
	c.Mix(v.tape.Game, v.tape.Mix, lag, 1)
	c.Quiet = quiet
	if v.covered {
		return
	}
	c.Fade(vector.Rect{Right: vector.Width, Top: timelineY - 16}, 20)
	c.Erase(vector.Rect{Left: middle - 215, Right: middle + 215, Bottom: 728, Top: vector.Height})
	drawHints(c, middle, 738, centred(smallSize, soft), "{mark} "+v.marked.next()+"    {more} share    {back} back")
	v.sharing.drawProgress(c, 660)

	v.text = append(append(append(space.AppendTime(append(v.text[:0], "REPLAY   "...), v.tape.Tick), v.length...), "   "...), state...)
	c.Text(timelineLeft, timelineY+22, left(smallSize, 1), string(v.text))
	c.Text(timelineLeft, timelineY+46, within(480, verbatim(left(smallSize, soft))), v.credit)
	v.drawButtons(c, timelineRight, timelineY+22)
	drawHints(c, middle, 12, within(vector.Width-40, centred(12, soft)), v.transportHints())
	timeline{v.tape}.draw(c, v.marked)
}

func (v *viewer) transportHints() string {
	const others = "    {menu.left} {menu.right} seek    {menu.up} {menu.down} speed    " +
		"{step.back} {step.on} step    {next.death} next death    {confirm} take over"
	if v.stopped() {
		return "{pause} play" + others
	}
	return "{pause} pause" + others
}

// drawButtons lights up what each player was holding.
func (v *viewer) drawButtons(c *vector.Canvas, edge, y float64) {
	for player, tally := range v.tape.Mix.Status().Players {
		x := edge
		for _, k := range slices.Backward(controls.FlightButtons) {
			style := right(smallSize, 0.3)
			style.Ink = space.PlayerInk(player)
			if v.tape.Held[player].Has(k.Button) {
				style.Bright = 1
			}
			if tally.InGame {
				c.Text(x, y+24*float64(player), style, v.tape.Game.Label(k.Button))
			}
			x -= c.Measure(style, v.tape.Game.Label(k.Button)) + 18
		}
	}
}
