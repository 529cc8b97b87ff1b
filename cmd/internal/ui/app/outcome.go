package app

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// outcome is the result of a room's game, with a line for each player.
type outcome struct {
	*liveDialog
	visit   *visit
	bout    *bout
	replay  *replay.Replay
	field   field
	honours honours
	place   string // in the table of scores
	signing []item
}

func newOutcome(v *visit) *outcome {
	b := v.bout
	o := &outcome{liveDialog: newLiveDialog(v.shell, "outcome", "", nil), visit: v, bout: b, replay: cmp.Or(b.keeper.Result(), b.session().Replay()), field: field{source: aftermathOf(b.session())}}
	o.heading, o.back = o.verdict(), o.toLastRow
	o.honours = honoursOf(b.keeper)
	if !v.watching() {
		o.signing = v.launcher.signingItems(&o.base, o.replay, func() { o.signing = nil })
		o.place = v.launcher.placeOf(v.launcher.kept.Find(o.replay.Header))
	}
	o.fill = func() {
		watch := item{label: "Watch the replay", do: func() { v.launcher.replays.watch(o.replay) }}
		o.set(slices.Concat(v.restartItems("Play again"), o.signing, []item{watch}, v.waysOut(&o.base))...)
	}
	return o
}

// aftermath is a copy of a finished game, whose rocks drift on unrecorded.
type aftermath struct {
	game game.Game
	mix  *space.Mix
}

func aftermathOf(s *session.Session) aftermath {
	state, err := s.Mix.Snapshot()
	if err != nil {
		return aftermath{s.Game, space.NewMix()} // a game that cannot be saved leaves an empty sky
	}
	mix, _ := space.Restore(state) // Snapshot has refused all that Restore would
	return aftermath{s.Game, mix}
}

func (a aftermath) View() (game.Game, *space.Mix) { return a.game, a.mix }

func (a aftermath) Advance(input.Held) bool {
	a.mix.Step(input.Held{})
	return true
}

func (o *outcome) Opaque() bool { return true }
func (o *outcome) still() bool  { return false }

func (o *outcome) press(p controls.Press) {
	if p.Button != 0 && o.deaf > 0 && chooses(p) {
		o.deaf = deafFor
	}
	o.liveDialog.press(p)
}

func (o *outcome) update(dt time.Duration) {
	o.liveDialog.update(dt)
	if o.replay.Phase != space.Playing {
		o.field.advance(dt, 1, onlooker{})
	}
}

// winner returns the seat that has won, or -1.
func (o *outcome) winner() int {
	b, s := o.bout, o.bout.session()
	switch players := s.Mix.Status().Players; {
	case b.race != nil && b.race.Racer(b.race.Standings()[0]).Mix.Phase() == space.Won:
		return b.race.Standings()[0]
	case b.race != nil || s.Game.Seats != game.Rivals || players[0].Score == players[1].Score:
		return -1
	case players[0].Score > players[1].Score:
		return 0
	}
	return 1
}

func (o *outcome) verdict() string {
	switch winner := o.winner(); {
	case winner < 0 && o.bout.race != nil:
		return "NOBODY FINISHED"
	case winner < 0 && o.bout.session().Game.Seats == game.Rivals:
		return "A DRAW"
	case winner < 0:
		return fmt.Sprintf("%d TOGETHER", o.replay.Score)
	case winner == o.bout.seat:
		return "YOU WIN"
	default:
		return o.visit.nameOf(winner) + " WINS"
	}
}

// summary says how far the game went and where its score stands, or why there can be no other.
func (o *outcome) summary() string {
	v, g := o.visit, o.bout.session().Game
	var parts []string
	if o.bout.match != nil {
		parts = append(parts, fmt.Sprintf("%s %d", g.Wave, o.replay.Wave), roughClock(o.replay.Ticks))
	}
	if o.place != "" {
		parts = append(parts, "high score "+o.place)
	}
	if !v.connected() {
		parts = append(parts, "the room has closed")
	}
	return strings.Join(parts, "      ")
}

func (o *outcome) draw(c *vector.Canvas) {
	o.field.draw(c, 1)
	if o.covered {
		c.Dim(dimmed)
		return
	}
	const pitch, underLastWord, top = 30.0, 530.0, 720.0
	seats := []int{0, 1}
	box := vector.Rect{Left: 152, Right: 872, Top: underLastWord}
	if o.bout.race != nil {
		seats = o.bout.race.Standings()
		box.Top = min(top, 580+pitch*float64(len(seats))/2+30)
	}
	box.Bottom = box.Top - 150 - pitch*float64(len(seats)) - rowPitch*float64(o.rows())
	if o.bout.race != nil {
		c.Erase(vector.Rect{Left: 0, Right: vector.Width, Bottom: underLastWord, Top: vector.Height}) // one racer's last word is not the race's
	}
	o.honours.drawUnder(c, box)
	c.Erase(box)
	c.Box(box, faint)
	c.Text(middle, box.Top-46, verbatim(centred(headingSize, 1)), o.heading)
	y := box.Top - 90
	for place, seat := range seats {
		o.drawPlayer(c, y, place, seat)
		y -= pitch
	}
	c.Text(middle, y-2, within(680, verbatim(centred(smallSize, soft))), o.summary())
	half := max(o.width(c), 300) / 2
	if v := o.visit; v.wantsASeat() && v.connected() {
		c.Text(middle, 40, within(960, verbatim(centred(smallSize, 1))), v.howToGetASeat())
	}
	o.menu.draw(c, middle-half+20, middle+half+20, y-50)
}

func (o *outcome) drawPlayer(c *vector.Canvas, y float64, place, seat int) {
	v, b := o.visit, o.bout
	name, ink := v.nameOf(seat), space.PlainInk
	if seat == b.seat {
		name, ink = name+" (you)", space.Player1Ink
	}
	var score, detail string
	if b.race != nil {
		name, detail = strconv.Itoa(place+1)+"  "+name, v.progressOf(seat)
	} else {
		tally := b.session().Mix.Status().Players[seat]
		score, detail, ink = strconv.Itoa(tally.Score), accuracy(tally)+" hit", space.PlayerInk(seat)
	}
	c.Text(190, y, inked(ink, verbatim(left(itemSize, 1))), name)
	c.Text(middle-50, y, inked(ink, right(itemSize, 1)), score)
	c.Text(middle+100, y, inked(ink, right(itemSize, 1)), detail)
	if state := v.stateOf(seat); state != "ready" && v.connected() {
		c.Text(838, y, inked(space.FireInk, within(205, right(smallSize, 1))), state)
	}
}
