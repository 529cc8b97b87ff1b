package screens

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/flow"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

// act moves the flow on, and shows the screen for where it now stands.
func (a *App) act(action flow.Action) {
	next, moved := a.flow.After(action)
	if !moved {
		return
	}
	a.flow = next
	switch next {
	case flow.Title:
		game := catalog.Attract()
		a.insert(game, space.Stamp{Name: game.Name, Seed: rand.Uint64(), Rules: max(game.Rules, 1)})
		a.stack.Reset(newTitle(a))
	case flow.Playing:
		a.stack.Reset(newPlay(a))
	case flow.Won, flow.Lost:
		a.stack.Push(newResult(a, a.top.(*play)))
	}
}

// insert drops a coin into the running mix, and plays the coin's tick.
func (a *App) insert(game catalog.Game, stamp space.Stamp) {
	mix := space.NewMix()
	if a.session != nil {
		mix = a.session.Mix
	}
	a.session = session.Start(mix, game, stamp)
	a.session.Step(input.Held{})
	a.inherit()
	report.Log(a.Log, mix)
}

// seed returns the seed for a new game. Fresh ones are short enough to pass on.
func (a *App) seed(game catalog.Game) uint64 {
	switch year, month, day := time.Now().UTC().Date(); {
	case a.Seed != nil:
		return *a.Seed
	case a.Ghost != nil && a.Ghost.Game.Name == game.Name:
		return a.Ghost.Replay.Coin.Seed
	case game.Daily:
		return uint64(year*10_000 + int(month)*100 + day)
	}
	return rand.Uint64N(1e9)
}

// newGame starts a game with the options that it last had.
func (a *App) newGame(game catalog.Game) {
	stamp, err := game.Stamp(a.seed(game), a.options[game.Name])
	if err != nil {
		a.complain(err)
		return
	}
	rematch := a.flow != flow.Title && a.flow != flow.Playing && a.session.Game.Name == game.Name
	if a.start(game, stamp); game.Seats == catalog.Rivals && !a.session.Alone() && !rematch {
		a.stack.Push(newReady(a))
	}
}

// start begins a game at once, having first kept the one that it ends.
func (a *App) start(game catalog.Game, stamp space.Stamp) {
	a.putAway(store.Continue, store.Kept)
	a.options[game.Name] = stamp.Options
	a.insert(game, stamp)
	a.Mixer.Hear(a.session.Game.Sounds, a.session.Mix.Events())
	a.act(flow.Start)
}

// retry starts the same game again, rock for rock.
func (a *App) retry() { a.start(a.session.Game, a.session.Stamp) }

// hear passes a tick's events to the sound and the log.
func (a *App) hear(mix *space.Mix) {
	a.Mixer.Hear(a.session.Game.Sounds, mix.Events())
	report.Log(a.Log, mix)
}

// duel is the duel key, if the program has such a game.
func (a *App) duel() {
	if i := slices.IndexFunc(a.Games, func(g catalog.Game) bool { return g.Seats == catalog.Rivals }); i >= 0 {
		a.newGame(a.Games[i])
	}
}
