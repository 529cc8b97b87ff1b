package app

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// launcher starts, loads and leaves games, and shows the screen for where the program then stands.
type launcher struct {
	shell
	name    string
	games   []game.Game
	host    Host
	keeper  *keep.Keeper
	store   *store.Store
	kept    *keep.Library
	prefs   *preferences
	replays *replays
	coins   coins

	together  *together
	restoring *restoring // or nil

	flow      flow.State
	local     *session.Local
	session   *session.Session // the one that is on the screen
	playing   *play
	par       *par // of the last race
	hasRivals bool // the game on the screen has been given those in the player's tables
	protected bool // the host has been asked to keep the player's data safe
}

func newLauncher(sh shell, config Config, st *store.Store, prefs *preferences) *launcher {
	l := &launcher{
		shell: sh, name: config.Name, games: config.Games, host: config.Host, keeper: keep.NewKeeper(st),
		store: st, kept: st.Library(), prefs: prefs, coins: newCoins(config), flow: flow.Title,
	}
	share := &sharing{shell: sh, files: st, kept: l.kept, prefs: prefs, host: config.Host}
	l.replays = &replays{sh, config.Games, st, l.takeOver, share}
	l.together = &together{shell: sh, Online: config.Online, launcher: l, seeds: l.coins.seeds}
	return l
}

// act moves the flow on, and shows the screen for where it now stands.
func (l *launcher) act(action flow.Action) {
	next, moved := l.flow.After(action)
	if !moved {
		return
	}
	l.flow = next
	switch next {
	case flow.Title:
		l.stack.Reset(newTitle(l.shell, l.name, l.games, l.kept, l, l.replays, l.prefs))
		l.protect()
	case flow.Playing:
		l.session = l.local.Session()
		l.coins.played(l.session)
		l.playing = newPlay(l.shell, l.local, l.keeper, l.prefs, l.pause)
		l.hasRivals = false
		l.addRivals()
		l.stack.Reset(l.playing)
	case flow.Won, flow.Lost:
		l.local.Stop()
		r := newResult(l.shell, string(next), l.keeper.Result(), &l.playing.field, l, l.replays.watch)
		r.note, r.honours = l.playing.par.verdict(l.session.Mix, l.playing.ghost), honoursOf(l.keeper)
		l.stack.Push(r)
		l.protect()
	}
}

// protect asks the host not to clear the player's data, once there is something to lose.
func (l *launcher) protect() {
	if l.protected || l.host.Protect == nil || !l.store.HasScores(1) && l.kept.Continue() == nil {
		return
	}
	l.protected = true
	l.host.Protect(func() {
		l.notices.say("This browser may clear your games. To keep a copy, choose Scores and saves, then Save all my data.")
	})
}

// addRivals gives the game its score to beat, its par and its ghost, as soon as the tables have been read.
func (l *launcher) addRivals() {
	if l.hasRivals || !l.store.Loaded() {
		return
	}
	l.hasRivals = true
	s, p := l.session, l.playing
	table := l.kept.Table(keep.TableOf(s.Game, s.Stamp))
	p.toBeat = newToBeat(table, s)
	p.par = parFor(s, l.par, l.tasks)
	l.par = cmp.Or(p.par, l.par)
	best := slices.IndexFunc(table, (*keep.Entry).Plain)
	switch {
	case s.Game.Ghost == 0:
	case l.coins.ghost != nil:
		p.race(l.coins.ghost)
	case best >= 0 && table[best].Coin.Seed == s.Stamp.Seed:
		l.tasks.start(l.replays.open(table[best], session.OpenTape, p.race))
	default:
		p.par.lend(p.race)
	}
}

// follow notices what a game has done by itself: it has ended, or an object has dropped in a coin.
func (l *launcher) follow() {
	l.announceMedals(l.keeper)
	switch result := l.keeper.Result(); {
	case l.flow == flow.Title:
	case l.local.Session() != l.session:
		l.coins.unpin()
		l.act(flow.Start)
	case result == nil:
		l.addRivals()
	case keep.OwnSide(l.session.Game, result.Header).Phase == space.Won:
		l.act(flow.Win)
	default:
		l.act(flow.Lose)
	}
}

func (l *launcher) alone() bool { return l.flow == flow.Title || l.session.Alone() }

// newGame starts a game. With no options it has those that it last had.
func (l *launcher) newGame(g game.Game, options map[string]string) {
	rematch := (l.flow == flow.Won || l.flow == flow.Lost) && l.session.Game.Name == g.Name && !l.session.Shared()
	stamp, err := l.coins.next(g, options)
	if err != nil {
		l.complain(err)
		return
	}
	l.start(g, stamp)
	if g.Seats == game.Rivals && !l.session.Alone() && !rematch {
		l.stack.Push(newReady(l.shell, g, l.prefs.controls, l))
	}
}

// retry starts the same game again, rock for rock.
func (l *launcher) retry() { l.start(l.session.Game, l.session.Stamp) }

// start drops a coin into the running mix and plays its tick, having first kept the game that it ends.
func (l *launcher) start(g game.Game, stamp space.Stamp) {
	l.endGame()
	mix := space.NewMix()
	if l.session != nil {
		mix = l.session.Mix
	}
	s := session.Start(mix, g, stamp)
	s.Step(input.Held{})
	l.local = session.NewLocal(l.games, s)
	l.keeper.Begin(l.local, replay.Played)
	l.hear(l.local)
	l.act(flow.Start)
}

// endGame keeps whatever is being played, here or in a room.
func (l *launcher) endGame() {
	l.together.end()
	l.keeper.Leave()
}

// duel is the duel key, if the program has such a game.
func (l *launcher) duel() {
	if i := slices.IndexFunc(l.games, func(g game.Game) bool { return g.Seats == game.Rivals }); i >= 0 {
		l.newGame(l.games[i], nil)
	}
}

func (l *launcher) pause() {
	l.keeper.Autosave()
	l.stack.Push(newPause(l.shell, l, l.prefs))
}

// leave goes to the title.
func (l *launcher) leave() {
	wasOn := l.keeper.Result() == nil
	l.endGame()
	if wasOn && l.keeper.Result() != nil {
		l.notices.say("That was your last ship, so the game is over. It is in Scores and saves.")
	}
	if l.flow != flow.Title {
		l.store.Refresh() // an older copy of the game gives no sign of its work
	}
	l.act(flow.Leave)
}
