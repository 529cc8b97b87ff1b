package app

import (
	"cmp"
	"fmt"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
)

const sentenceColumns = 62

// liveDialog is a dialog whose contents other people change. It may open in
// mid-flight, so at first it is deaf to the flight keys.
type liveDialog struct {
	dialog
	fill func()
	back func()
	deaf time.Duration
}

func newLiveDialog(sh shell, name, heading string, back func()) *liveDialog {
	d := &liveDialog{dialog: newDialog(sh, name, heading), fill: func() {}, back: back, deaf: deafFor}
	d.quoting = true
	return d
}

// toLastRow is the way back from a dialog that cannot be closed: it points at Leave.
func (d *liveDialog) toLastRow() { d.moveTo(len(d.items) - 1) }

func (d *liveDialog) Enter() { d.fill() }

func (d *liveDialog) update(dt time.Duration) {
	d.deaf -= dt
	d.fill()
}

func (d *liveDialog) press(p controls.Press) {
	switch {
	case p.Button != 0 && d.deaf > 0:
	case backsOut(p), p.Kind == controls.Down && p.Command == controls.Pause && d.name == "paused":
		d.mixer.Click(false)
		d.back()
	default:
		d.menu.press(p, d.mixer)
	}
}

// sentence sets out an error, which may be a stranger's words, for a dialog.
func sentence(err error) []string {
	return space.Wrap(controls.Capital(textfile.OneLine(err.Error()))+".", sentenceColumns)
}

func newRefusal(sh shell, heading string, why error, back func()) screen {
	d := newLiveDialog(sh, "refused", heading, back)
	d.lines, d.hints = sentence(why), "{back} back"
	d.set(item{label: "Back", do: back})
	return d
}

func (v *visit) newConnecting() screen {
	d := newLiveDialog(v.shell, "connecting", "CONNECTING", v.launcher.leave)
	d.lines, d.hints = []string{v.venue.Public.Host}, "{back} give up"
	return d
}

func (v *visit) newClosed() screen {
	heading, why := "THE ROOM HAS CLOSED", v.client.Err()
	if !v.client.Joined() {
		heading = "NO ROOM"
	}
	v.log.Warn("problem", "error", why.Error())
	v.failed(why)
	v.hangUp()
	return newRefusal(v.shell, heading, why, v.launcher.leave)
}

func (v *visit) restartItems(label string) []item {
	if !v.canRestart() {
		return nil
	}
	it := item{label: label, about: "It starts when everyone has asked.", do: v.toggleRestart}
	if v.vote().Restart {
		it.value, it.about = "asked", "Waiting for the others. Choose it again to take it back."
	}
	return []item{it}
}

func (v *visit) settingsItem(from *base) item {
	return item{label: "Settings", do: func() { from.open(newSettings(v.shell, v.launcher.prefs, v.bout.session().Game)) }}
}

// stateOf says what a player has agreed to, or that they are missing. It returns "" for neither.
func (v *visit) stateOf(seat int) string {
	switch p := v.room().Players[seat]; {
	case p.Presence == protocol.Gone:
		return "has left"
	case p.Presence == protocol.Away && seat == 0 && v.bout == nil: // a lobby waits long for its host
		return "away"
	case p.Presence == protocol.Away:
		return "away, " + secondsLeft(v.client.AwayFor(seat, v.now))
	case p.Vote.Restart:
		return "wants to play again"
	case p.Vote.Ready:
		return "ready"
	}
	return ""
}

// secondsLeft counts down the time that a seat waits.
func secondsLeft(away time.Duration) string {
	return fmt.Sprintf("%d s", (max(protocol.RejoinWithin-away, 0)+time.Second-1)/time.Second)
}

func (v *visit) newPaused() screen {
	d := newLiveDialog(v.shell, "paused", "PAUSED", v.toggleReady)
	d.least, d.hints = 380, "{confirm} choose     {back} ready"
	if v.watching() {
		d.hints = menuHints
		d.back = func() { d.confirm("Leave the room?", "", v.launcher.leave) }
	}
	d.fill = func() {
		d.lines = d.lines[:0]
		for seat := range v.room().Players {
			d.lines = append(d.lines, v.nameOf(seat)+":  "+cmp.Or(v.stateOf(seat), "not ready"))
		}
		if v.unheard() {
			d.lines = []string{"Connecting again..."}
		}
		var items []item
		if !v.watching() {
			items = []item{{label: "Ready to go on", value: yesOrNo(v.vote().Ready), about: "The game goes on when everyone is ready.", do: v.toggleReady}}
		}
		items = append(append(items, v.restartItems("Start again")...), v.settingsItem(&d.base))
		d.set(append(items, v.waysOut(&d.base)...)...)
	}
	return d
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// newRoomMenu is the pause menu of someone who cannot stop the others.
func (v *visit) newRoomMenu() screen {
	d := newLiveDialog(v.shell, "room-menu", "MENU", v.stack.Cancel)
	d.deaf = 0
	d.fill = func() {
		items := append([]item{{label: "Resume", do: v.stack.Cancel}}, v.restartItems("Start again")...)
		d.set(append(append(items, v.settingsItem(&d.base)), v.waysOut(&d.base)...)...)
	}
	return d
}

func (v *visit) newWaiting() screen {
	d := newLiveDialog(v.shell, "waiting", "WAITING", nil)
	d.least, d.hints, d.back = 380, "{confirm} choose", d.toLastRow
	d.fill = func() {
		switch away := v.seatThatIs(protocol.Away); {
		case v.unheard():
			d.lines = []string{"Your connection has dropped.", "Trying again for " + secondsLeft(v.client.Silence(v.now))}
		case away >= 0:
			d.lines = []string{v.nameOf(away) + "'s connection has dropped.", "Their seat is held for " + secondsLeft(v.client.AwayFor(away, v.now))}
		default:
			d.lines = []string{"Nothing is coming from the other player.", ""}
		}
		d.set(append([]item{{label: "Keep waiting", about: "The game goes on from where it stopped."}}, v.waysOut(&d.base)...)...)
	}
	return d
}

func (v *visit) newDeserted() screen {
	d := newLiveDialog(v.shell, "deserted", "THE GAME HAS STOPPED", nil)
	d.hints, d.back = "{confirm} choose", d.toLastRow
	d.fill = func() {
		if gone := v.seatThatIs(protocol.Gone); gone >= 0 {
			d.lines = []string{v.nameOf(gone) + " has left."}
		} else if !v.connected() {
			d.lines = sentence(v.client.Err())
		}
		var items []item
		if !v.watching() {
			items = []item{{label: "Go on with the computer", about: "It takes the other ship. The score is marked.", do: v.goOnAlone}}
		}
		d.set(append(items, v.waysOut(&d.base)...)...)
	}
	return d
}

func (v *visit) newDiffered() screen {
	difference := v.bout.difference()
	v.log.Warn("problem", "error", difference.Error())
	v.warn(difference.Error())
	d := newLiveDialog(v.shell, "differed", "THE GAMES DIFFER", nil)
	d.hints, d.back = "{confirm} choose", d.toLastRow
	d.lines = []string{
		"The two copies of this game no longer agreed at " + roughClock(difference.Tick) + ",",
		"so it has been stopped. It is a fault in a program,",
		"not in your play. Both records are in Recent games.",
	}
	d.fill = func() { d.set(append(v.restartItems("Play again"), v.waysOut(&d.base)...)...) }
	return d
}
