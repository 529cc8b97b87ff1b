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
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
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
		g := game.Game{Name: "attract", Coin: a.Games[0].Attract}
		a.insert(g, space.Stamp{Name: g.Name, Seed: rand.Uint64(), Rules: max(g.Rules, 1)})
		a.stack.Reset(newTitle(a))
	case flow.Playing:
		a.stack.Reset(newPlay(a))
	case flow.Won, flow.Lost:
		a.stack.Push(newResult(a, a.top.(*play)))
	}
}

// insert drops a coin into the running mix, and plays the coin's tick.
func (a *App) insert(g game.Game, stamp space.Stamp) {
	mix := space.NewMix()
	if a.session != nil {
		mix = a.session.Mix
	}
	a.session = session.Start(mix, g, stamp)
	a.session.Step(input.Held{})
	a.inherit()
	report.Log(a.Log, mix)
}

// seed returns the seed for a new game. Fresh ones are short enough to pass on.
func (a *App) seed(g game.Game) uint64 {
	switch year, month, day := time.Now().UTC().Date(); {
	case a.Seed != nil:
		return *a.Seed
	case a.Ghost != nil && a.Ghost.Game.Name == g.Name:
		return a.Ghost.Replay.Coin.Seed
	case g.Daily:
		return uint64(year*10_000 + int(month)*100 + day)
	}
	return rand.Uint64N(1e9)
}

// newGame starts a game with the options that it last had.
func (a *App) newGame(g game.Game) {
	stamp, err := g.Stamp(a.seed(g), a.options[g.Name])
	if err != nil {
		a.complain(err)
		return
	}
	rematch := a.flow != flow.Title && a.flow != flow.Playing && a.session.Game.Name == g.Name
	if a.start(g, stamp); g.Seats == game.Rivals && !a.session.Alone() && !rematch {
		a.stack.Push(newReady(a))
	}
}

// start begins a game at once, having first kept the one that it ends.
func (a *App) start(g game.Game, stamp space.Stamp) {
	a.putAway(store.Continue, store.Kept)
	a.options[g.Name] = stamp.Options
	a.insert(g, stamp)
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
	if i := slices.IndexFunc(a.Games, func(g game.Game) bool { return g.Seats == game.Rivals }); i >= 0 {
		a.newGame(a.Games[i])
	}
}
