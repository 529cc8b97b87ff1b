package screens

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/flow"
)

// worthKeeping is the shortest game without a score that gets a replay, so
// that a few quick restarts do not push real games off the list.
const worthKeeping = 300 // ticks

// inherit notes that the game so far is none of the player's doing: it has only
// just begun, or it came from a slot or a replay, which still has it.
func (a *App) inherit() {
	a.inherited.ticks, a.inherited.score = a.session.Mix.Now(), a.session.Score()
}

func (a *App) scored() bool { return a.session.Score() > a.inherited.score }

// carryOn goes on with a game that is under way.
func (a *App) carryOn(s *session.Session) {
	if a.scored() {
		a.putAway(store.Continue, store.Kept)
	} else {
		a.putAway()
	}
	a.session, a.options[s.Game.Name] = s, s.Stamp.Options
	a.inherit()
	a.act(flow.Load)
}

// load goes on from the save in a place, paused.
func (a *App) load(place store.Place) {
	save, _ := a.store.Saved(place)
	if save == nil {
		a.notices.say("There is no game there that can be loaded.")
		return
	}
	s, err := session.Load(a.Games, save)
	if err != nil {
		a.complain(err)
		return
	}
	if slices.Contains(store.Slots, place) { // it can be played from again and again, each time as a new game
		s.ID, s.Marks.Reloaded = replay.NewID(), true
		a.carryOn(s)
	} else { // it is the player's own game, and there must be no older copy to go back to
		a.store.Withdraw(store.Kept, s.ID)
		a.carryOn(s)
		a.inherited.ticks, a.inherited.score = 0, 0
		a.autosave(store.Continue)
	}
	a.stack.Push(newPause(a))
}

// autosave offers the game to each of the places.
func (a *App) autosave(places ...store.Place) {
	save, err := a.session.Save()
	if err != nil {
		a.complain(err)
		return
	}
	for _, place := range places {
		a.store.Offer(place, save, a.scored())
	}
}

// putAway is for leaving a game before its end: it autosaves, and keeps the
// replay. One whose last ship is already a wreck is finished instead.
func (a *App) putAway(places ...store.Place) {
	s := a.session
	if a.flow != flow.Playing || s.Mix.Now() == a.inherited.ticks {
		return
	}
	if s.PlayOut() {
		a.store.Finish(s.Game, s.Replay())
		return
	}
	a.autosave(places...)
	if a.scored() || s.Mix.Now()-a.inherited.ticks >= worthKeeping {
		a.store.KeepReplay(s.Replay())
	}
}

// leave goes to the title.
func (a *App) leave() {
	a.putAway(store.Continue)
	a.act(flow.Leave)
}
