package room

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
)

// sentence sets out an error, which may be a stranger's words.
func sentence(err error) string { return controls.Capital(textfile.OneLine(err.Error())) + "." }

func says(text string) []kit.Block { return []kit.Block{kit.Text{Words: text}} }

func newRefusal(sh *kit.Shell, heading string, why error, back func()) kit.Screen {
	return sh.Menu("refused", func() kit.Page {
		return kit.Page{Heading: heading, Body: says(sentence(why)), Back: back, Guarded: true}
	})
}

func (v *visit) newConnecting() kit.Screen {
	return v.Menu("connecting", func() kit.Page {
		return kit.Page{Heading: "CONNECTING", Body: says(v.venue.Public.Host), Back: v.Leave, BackHint: "give up"}
	})
}

func (v *visit) newClosed() kit.Screen {
	heading, why := "THE ROOM HAS CLOSED", v.client.Err()
	if !v.client.Joined() {
		heading = "NO ROOM"
	}
	v.Log.Warn("problem", "error", why.Error())
	v.failed(why)
	v.hangUp()
	return newRefusal(v.Shell, heading, why, v.Leave)
}

func (v *visit) restartRows(label string) []kit.Row {
	if !v.canRestart() {
		return nil
	}
	row := kit.Row{Label: label, About: "It starts when everyone has asked.", Do: v.toggleRestart}
	if v.vote().Restart {
		row.Value, row.About = "asked", "Waiting for the others. Choose it again to take it back."
	}
	return []kit.Row{row}
}

func (v *visit) readyRows(label, about string) []kit.Row {
	if v.watching() {
		return nil
	}
	row := kit.Row{Label: label, Value: "no", About: about, Do: v.toggleReady}
	if v.vote().Ready {
		row.Value = "yes"
	}
	return []kit.Row{row}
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

// interruption is a page that may open in mid-flight, and that only the room can close.
func (v *visit) interruption(heading, text string, rows ...[]kit.Row) kit.Page {
	return kit.Page{
		Heading: heading, Body: says(text), Rows: append(slices.Concat(rows...), v.waysOut()...),
		Back: v.askBeforeLeaving, BackHint: "leave", Guarded: true,
	}
}

func (v *visit) menuRows() []kit.Row {
	return append(v.restartRows("Start again"), v.Settings(v.bout.session().Game))
}

func (v *visit) newPaused() kit.Screen {
	return v.Menu("paused", func() kit.Page {
		text := ""
		for seat := range v.room().Players {
			text += v.nameOf(seat) + ":  " + cmp.Or(v.stateOf(seat), "not ready") + "\n"
		}
		if v.unheard() {
			text = "Connecting again..."
		}
		page := v.interruption("PAUSED", text, v.readyRows("Ready to go on", "The game goes on when everyone is ready."), v.menuRows())
		if !v.watching() {
			page.Back, page.BackHint = v.toggleReady, "ready"
			page.Actions = []kit.Action{{Key: "pause", Label: "ready", Do: v.toggleReady, Paired: true, KeysOnly: true}}
		}
		return page
	})
}

// newRoomMenu is the pause menu of someone who cannot stop the others.
func (v *visit) newRoomMenu() kit.Screen {
	return v.Menu("room-menu", func() kit.Page {
		return kit.Page{Heading: "MENU", Rows: slices.Concat([]kit.Row{{Label: "Resume", Do: v.Stack.Cancel}}, v.menuRows(), v.waysOut())}
	})
}

func (v *visit) newWaiting() kit.Screen {
	return v.Menu("waiting", func() kit.Page {
		text := "Nothing is coming from the other player."
		if away := v.seatThatIs(protocol.Away); v.unheard() {
			text = "Your connection has dropped.\nTrying again for " + secondsLeft(v.client.Silence(v.now))
		} else if away >= 0 {
			text = v.nameOf(away) + "'s connection has dropped.\nTheir seat is held for " + secondsLeft(v.client.AwayFor(away, v.now))
		}
		return v.interruption("WAITING", text, []kit.Row{{Label: "Keep waiting", About: "The game goes on from where it stopped."}})
	})
}

func (v *visit) newDeserted() kit.Screen {
	return v.Menu("deserted", func() kit.Page {
		text := ""
		if gone := v.seatThatIs(protocol.Gone); gone >= 0 {
			text = v.nameOf(gone) + " has left."
		} else if !v.connected() {
			text = sentence(v.client.Err())
		}
		var rows []kit.Row
		if !v.watching() {
			rows = []kit.Row{{Label: "Go on with the computer", About: "It takes the other ship. The score is marked.", Do: v.goOnAlone}}
		}
		return v.interruption("THE GAME HAS STOPPED", text, rows)
	})
}

func (v *visit) newDiffered() kit.Screen {
	difference := v.bout.difference()
	v.Log.Warn("problem", "error", difference.Error())
	v.Warn(difference.Error())
	text := "The two copies of this game no longer agreed at " + words.RoughClock(difference.Tick) + ", so it has been stopped. " +
		"It is a fault in a program, not in your play. Both records are in Recent games."
	return v.Menu("differed", func() kit.Page { return v.interruption("THE GAMES DIFFER", text, v.restartRows("Play again")) })
}
