package screens

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/flow"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// records is what the screens read of the player's files.
type records interface {
	Saves() keep.Saves
	Damaged(keep.Place) bool
	Scores() *keep.Scores
	Profile() keep.Profile
	// Version changes when any of those has been read again.
	Version() int
}

// launcher starts, loads and leaves games, and shows the screen for where the program then stands.
type launcher struct {
	shell
	name    string
	games   []game.Game
	race    *session.Tape // the ghost from the command line
	keeper  *keep.Keeper
	store   *store.Store
	prefs   *preferences
	replays *replays

	together *together

	flow    flow.State
	session *session.Session // the one that is on the screen
	playing *play
	par     *par // of the last race
}

func newLauncher(sh shell, config Config, keeper *keep.Keeper, st *store.Store, prefs *preferences) *launcher {
	l := &launcher{shell: sh, name: config.Name, games: config.Games, race: config.Ghost, keeper: keeper, store: st, prefs: prefs, flow: flow.Title}
	l.replays = &replays{sh, config.Games, st, l.takeOver, &sharing{shell: sh, files: st, prefs: prefs, host: config.Host}}
	return l
}

// act moves the flow on, and shows the screen for where it now stands.
func (l *launcher) act(action flow.Action) {
	next, moved := l.flow.After(action)
	if !moved {
		return
	}
	l.together.end()
	l.flow, l.session = next, l.keeper.Session()
	switch next {
	case flow.Title:
		l.stack.Reset(newTitle(l.shell, l.name, l.games, l.store, l, l.replays, l.prefs))
	case flow.Playing:
		l.playing = newPlay(l.shell, l.keeper, l.session.Alone(), l.prefs, l.pause)
		l.addRivals(l.playing)
		l.stack.Reset(l.playing)
	case flow.Won, flow.Lost:
		r := newResult(l.shell, string(next), l.keeper.Result(), &l.playing.field, l.store, l, l.replays.watch)
		r.note, r.honours = l.playing.par.verdict(l.session.Mix, l.playing.ghost), honoursOf(l.keeper)
		l.stack.Push(r)
	}
}

// addRivals gives a game its score to beat, its par and its ghost.
func (l *launcher) addRivals(p *play) {
	s := l.session
	name := keep.TableOf(s.Game, s.Stamp)
	table := l.store.Scores().Table(name)
	p.toBeat = newToBeat(table, s)
	p.par = parFor(s, l.par, l.tasks)
	l.par = cmp.Or(p.par, l.par)
	best := slices.IndexFunc(table, func(s keep.Score) bool { return !s.Marks.Any() })
	switch {
	case s.Game.Ghost == 0:
	case l.race != nil && keep.TableOf(l.race.Game, l.race.Replay.Coin) == name && l.race.Replay.Coin.Seed == s.Stamp.Seed:
		p.race(l.race)
	case best >= 0 && table[best].Seed == s.Stamp.Seed:
		l.tasks.start(l.replays.open(table[best].ID, session.OpenTape, p.race))
	default:
		p.par.lend(p.race)
	}
}

// follow notices what a game has done by itself: it has ended, or an object has dropped in a coin.
func (l *launcher) follow() {
	l.announceMedals(l.keeper)
	switch result := l.keeper.Result(); {
	case l.flow == flow.Title:
	case l.keeper.Session() != l.session:
		l.act(flow.Start)
	case result != nil && result.Phase == space.Won:
		l.act(flow.Win)
	case result != nil:
		l.act(flow.Lose)
	}
}

func (l *launcher) alone() bool { return l.flow == flow.Title || l.session.Alone() }

// newGame starts a game. With no options it has those that it last had.
func (l *launcher) newGame(g game.Game, options map[string]string) {
	rematch := (l.flow == flow.Won || l.flow == flow.Lost) && l.session.Game.Name == g.Name
	if err := l.keeper.NewGame(g, options); err != nil {
		l.complain(err)
		return
	}
	l.started()
	if g.Seats == game.Rivals && !l.session.Alone() && !rematch {
		l.stack.Push(newReady(l.shell, g, l.prefs.controls, l))
	}
}

// retry starts the same game again, rock for rock.
func (l *launcher) retry() {
	l.keeper.Start(l.session.Game, l.session.Stamp)
	l.started()
}

func (l *launcher) started() {
	l.hear(l.keeper)
	l.act(flow.Start)
}

// duel is the duel key, if the program has such a game.
func (l *launcher) duel() {
	if i := slices.IndexFunc(l.games, func(g game.Game) bool { return g.Seats == game.Rivals }); i >= 0 {
		l.newGame(l.games[i], nil)
	}
}

// load goes on from the save in a place, paused.
func (l *launcher) load(place keep.Place) {
	save := l.store.Saves()[place]
	if save == nil {
		l.notices.say("There is no game there that can be loaded.")
		return
	}
	l.loadSave(save, l.store.SavePath(place), place)
}

func (l *launcher) loadSave(save *replay.Replay, path string, place keep.Place) {
	games := l.games
	l.tasks.await(func() func() {
		s, err := session.Load(games, save)
		if err != nil {
			return func() { l.complain(textfile.WithPath(path, err)) }
		}
		return func() {
			l.keeper.Resume(place, s)
			l.act(flow.Load)
			l.pause()
		}
	})
}

func (l *launcher) takeOver(s *session.Session) {
	l.keeper.TakeOver(s)
	l.act(flow.Load)
}

func (l *launcher) pause() {
	l.keeper.Autosave()
	l.stack.Push(newPause(l.shell, l.keeper, l.store, l, l.prefs))
}

// leave goes to the title.
func (l *launcher) leave() {
	wasOn := l.keeper.Result() == nil
	l.keeper.Leave()
	if wasOn && l.keeper.Result() != nil {
		l.notices.say("That was your last ship, so the game is over. It is in Scores and saves.")
	}
	if l.flow != flow.Title {
		l.store.Refresh() // another copy of the game may have been at work
	}
	l.act(flow.Leave)
}
