// Package viewer shows stored games, and makes links, files and GIFs of them.
package viewer

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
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
	kit.Base
	tape    *session.Tape
	field   kit.Field
	goOn    func(*session.Tape) // takes the game over
	sharing *Sharing
	credit  string // whose game it is, its seed and its marks
	marked  stretch
	sought  int  // the tick that the timeline has asked for, or 0
	held    bool // the pointer is down on the timeline
	speed   int
	paused  bool
}

// New returns the viewer of a tape. takeOver goes on from where the tape then stands.
func New(s *Sharing, tape *session.Tape, takeOver func(*session.Tape)) kit.Screen {
	v := &viewer{
		Base: s.Screen("replay"), tape: tape, field: kit.Field{Source: tape}, goOn: takeOver, sharing: s,
		speed: normalSpeed, credit: words.Credit(s.toSend(tape.Replay).Header),
	}
	v.Solid = true
	return v
}

func (v *viewer) stopped() bool { return v.paused || v.tape.Done() }

func (v *viewer) Page() kit.Page {
	page := kit.Page{
		Frame: kit.Bar, Heading: "Replay", Actions: v.actions(), Keys: v.press, Tapped: v.togglePause,
		Moves: !v.stopped() || v.tape.Scanning(),
		Body: []kit.Block{
			kit.Text{Words: words.Join("REPLAY", v.credit), Size: kit.Small, Soft: true, Left: true},
			kit.Slider{Name: "Timeline", Share: float64(v.tape.Tick) / float64(v.tape.Replay.Ticks), Slide: v.slide, Draw: v.drawTimeline},
		},
	}
	if !v.stopped() && v.speed == normalSpeed {
		page.Heard = v.tape
	}
	return page
}

func (v *viewer) actions() []kit.Action {
	pause := "pause"
	if v.stopped() {
		pause = "play"
	}
	seek := func(by int) func() { return func() { v.seek(v.tape.Tick + by) } }
	step := func(by int) func() {
		return func() {
			v.paused = true
			v.seek(v.tape.Tick + by)
		}
	}
	speed := func(by int) func() { return func() { v.speed = min(max(v.speed+by, 0), len(speeds)-1) } }
	return []kit.Action{
		{Key: "pause", Label: pause, Do: v.togglePause},
		{Key: "menu.left", Label: "seek back", Do: seek(-seekStep), Repeats: true, KeysOnly: true, Paired: true},
		{Key: "menu.right", Label: "seek on", Do: seek(seekStep), Repeats: true, KeysOnly: true, Hint: "seek"},
		{Key: "menu.down", Label: "slower", Do: speed(-1), Paired: true},
		{Key: "menu.up", Label: "faster", Do: speed(1), Hint: "speed"},
		{Key: "step.back", Label: "step back", Do: step(-1), Repeats: true, KeysOnly: true, Paired: true},
		{Key: "step.on", Label: "step on", Do: step(1), Repeats: true, KeysOnly: true, Hint: "step"},
		{Key: "confirm", Label: "take over", Do: v.takeOver},
		{Key: "next.death", Label: "next death", Do: v.nextDeath},
		{Key: "mark", Label: v.marked.next(), Do: func() { v.marked.mark(v.tape.Tick) }, KeysOnly: true},
		{Key: "more", Label: "share", Do: v.Opens(func() kit.Screen { return v.sharing.newMenu(v.tape, &v.marked) })},
	}
}

// press takes the keys that need no hint.
func (v *viewer) press(p controls.Press) (taken bool) {
	switch {
	case p.Kind == controls.Away:
		v.paused = true
	case p.Kind == controls.Down && (p.Command == controls.Start || p.Command == controls.NoCommand && p.Button == input.Hyperspace):
		v.togglePause()
	default:
		return false
	}
	return true
}

// slide leaves the seek for Update, since a mouse may move many times in a frame.
func (v *viewer) slide(share float64, held bool) {
	if held {
		v.sought = max(int(math.Round(share*float64(v.tape.Replay.Ticks))), 1)
	}
	v.held = held
}

func (v *viewer) seek(tick int) {
	v.tape.Seek(tick)
	v.Mixer.Hush()
}

// togglePause begins again at the end.
func (v *viewer) togglePause() {
	v.paused = !v.stopped()
	if v.tape.Done() {
		v.tape.Seek(1)
	}
	v.Mixer.Hush()
}

// nextDeath goes round to the first when none is left.
func (v *viewer) nextDeath() {
	deaths := v.tape.Deaths
	if len(deaths) == 0 {
		v.Say("No ship was lost in this game.")
		return
	}
	next := max(slices.IndexFunc(deaths, func(tick int) bool { return tick-beforeDeath > v.tape.Tick }), 0)
	v.seek(deaths[next] - beforeDeath)
}

func (v *viewer) takeOver() {
	if v.tape.Mix.Phase() != space.Playing {
		v.Say("The game is over here. Go back a little to take it over.")
		return
	}
	v.goOn(v.tape)
}

func (v *viewer) Update(dt time.Duration) {
	v.scan()
	if v.sought != 0 {
		v.seek(v.sought)
		v.sought = 0
	}
	if v.stopped() || v.held {
		return
	}
	v.field.Advance(dt, speeds[v.speed].times, kit.NoButtons, v.ticked)
	if v.tape.Done() || v.speed != normalSpeed {
		v.Mixer.Hush()
	}
}

// scan checks some more of a long replay, in a part of the frame.
func (v *viewer) scan() {
	const budget, ticksAtATime = 4 * time.Millisecond, 64
	for start := time.Now(); v.tape.Scanning() && time.Since(start) < budget; {
		if err := v.tape.Scan(ticksAtATime); err != nil {
			v.Complain(fmt.Errorf("the replay stops early: %w", err))
		}
	}
}

func (v *viewer) ticked() bool {
	if v.speed == normalSpeed {
		v.Hear(v.tape)
	}
	return true
}

func (v *viewer) Scene(c *vector.Canvas) {
	lag := v.field.Clock.Lag()
	if v.stopped() {
		lag = 0
	}
	look := c.Look
	c.Quiet = true // a watcher needs only the words that the player asked for
	c.Seats = vector.Seats{Names: [...]string{v.tape.Replay.Seats[0].Name, v.tape.Replay.Seats[1].Name}}
	c.Mix(v.tape.Game, v.tape.Mix, lag, 1)
	c.Look = look
}
