package room

import (
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// scene is what a visit has to show. It follows from the room and the game
// alone, so the screens cannot fall out of step with the other players'.
type scene int

const (
	noScene scene = iota
	connectingScene
	closedScene
	lobbyScene
	flyingScene
	pausedScene
	waitingScene
	desertedScene
	differedScene
	outcomeScene
)

const (
	// A game that has stood still for shortStall is explained if the cause is
	// known. longStall must outlast the other player's countdown after a pause.
	shortStall = 300 * time.Millisecond
	longStall  = 2 * time.Second
	// quietServer is three pings without an answer.
	quietServer = 1500 * time.Millisecond
)

func (v *visit) scene() scene {
	b := v.bout
	switch {
	case b == nil && !v.connected():
		return closedScene
	case !v.client.Joined():
		return connectingScene
	case b == nil:
		return lobbyScene
	case b.difference() != nil:
		return differedScene
	case v.client.Finished():
		return outcomeScene
	case b.match != nil && (!v.connected() || v.seatThatIs(protocol.Gone) >= 0) && (b.stalled > shortStall || v.paused()):
		return desertedScene
	case v.paused():
		return pausedScene
	case b.match != nil && b.stalled > shortStall && v.cutOff(), b.match != nil && b.stalled > longStall && !v.watching():
		return waitingScene
	}
	return flyingScene
}

// seatThatIs returns the first seat whose player has a presence, or -1.
func (v *visit) seatThatIs(presence protocol.Presence) int {
	return slices.IndexFunc(v.room().Players, func(p protocol.Player) bool { return p.Presence == presence })
}

func (v *visit) unheard() bool { return v.connected() && v.client.Silence(v.now) > quietServer }

// cutOff reports whether somebody's connection is known to be down.
func (v *visit) cutOff() bool { return v.unheard() || v.seatThatIs(protocol.Away) >= 0 }

// show changes the screens when the scene has changed.
func (v *visit) show() {
	next, was := v.scene(), v.shown
	if next == was {
		return
	}
	v.shown = next
	if next != differedScene && !v.watching() {
		v.Keeper.Autosave() // since the game may stand still for long
	}
	switch next {
	case connectingScene:
		v.Stack.Reset(v.newConnecting())
	case closedScene:
		v.Stack.Reset(v.newClosed())
	case lobbyScene:
		v.Stack.Reset(v.newLobby())
	case flyingScene:
		if was != noScene {
			v.bout.resume()
		}
		v.Stack.Reset(v.newCockpit())
	case pausedScene:
		v.Stack.Reset(v.newCockpit(), v.newPaused())
	case waitingScene:
		v.Stack.Reset(v.newCockpit(), v.newWaiting())
	case desertedScene:
		v.Stack.Reset(v.newCockpit(), v.newDeserted())
	case differedScene:
		v.Keeper.Disown(v.bout.match.Replay(), v.bout.match.TheirReplay())
		v.Stack.Reset(v.newCockpit(), v.newDiffered())
	case outcomeScene:
		v.bout.keep()
		v.Stack.Reset(v.Result(v.ending()))
	}
}

func (v *visit) newCockpit() kit.Screen {
	name := "playing"
	if v.watching() {
		name = "watching"
	}
	return v.Cockpit(name, v.bout.Flight, v.bout)
}
