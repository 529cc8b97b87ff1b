// Package keep is the rules of what is kept of a player's games: Continue, undo,
// the slots, the scores, the replays and the seeds. It knows no screen and no file.
//
// A [Keeper] holds the game that is on, and sees that leaving it, by whatever
// way, loses nothing.
package keep

import (
	"cmp"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Store is where a Keeper puts things. A change shows at once in what the Store
// returns, and reaches the files in its own time.
type Store interface {
	Saves() Saves
	// Offer has each of the places Take an offer, in turn.
	Offer(o Offer, places ...Place)
	// Put saves a game in a slot, and calls stored when it is safe there.
	Put(slot Place, save *replay.Replay, stored func())
	// KeepReplay stores the replay of a game that was left before its end.
	KeepReplay(*replay.Replay)
	// Finish stores a game's replay and its score, if it has one, and then withdraws its saves.
	Finish(*replay.Replay, *Score)
	// Remember adds news to the profile.
	Remember(news Profile)
	Medals() Medals
	// Award adds news to the medals.
	Award(news Medals)
	// Record adds a game to the history, or brings it up to date.
	Record(Run)
	// Report tells the player of a problem.
	Report(error)
}

const (
	// worthKeeping is the shortest game without a score that gets a replay, so
	// that a few quick restarts do not push real games off the list.
	worthKeeping = 300 // ticks
	// autosaveEvery leaves a second for the writing, so that a kill costs under ten.
	autosaveEvery = 9 * time.Second
)

// Keeper holds the game that is on. It is that game's session.Source.
type Keeper struct {
	games   []game.Game
	store   Store
	seeds   Seeds
	options map[string]map[string]string // each coin's, as last played
	rules   map[string]int               // of the coins that are not played by their newest

	session *session.Session
	open    bool     // the session has been neither left nor finished
	given   progress // what the game had when it reached this player
	wave    int

	savedAt int           // the tick of the last autosave
	unsaved time.Duration // of play since then
	result  *replay.Replay

	won, unannounced []game.Medal
}

type progress struct{ ticks, score int }

// NewKeeper returns a keeper with no game on.
func NewKeeper(games []game.Game, store Store, seeds Seeds) *Keeper {
	return &Keeper{games: games, store: store, seeds: seeds, options: map[string]map[string]string{}, rules: map[string]int{}}
}

// PlayBy has every new game of a coin played by that version of its rules, which it must have.
func (k *Keeper) PlayBy(coin string, rules int) { k.rules[coin] = rules }

// Session returns the game that is on, or that last was.
func (k *Keeper) Session() *session.Session { return k.session }

// Options returns the options that a game last had.
func (k *Keeper) Options(g game.Game) map[string]string { return k.options[g.Name] }

// NewGame starts a game on a new seed. With no options it has those that it last had.
func (k *Keeper) NewGame(g game.Game, options map[string]string) error {
	if options == nil {
		options = k.options[g.Name]
	}
	stamp, err := g.Stamp(k.seeds.For(g, time.Now()), options)
	if err == nil {
		stamp.Rules = cmp.Or(k.rules[g.Name], stamp.Rules)
		k.Start(g, stamp)
	}
	return err
}

// Start drops a coin into the running mix and plays its tick, having first kept the game that it ends.
func (k *Keeper) Start(g game.Game, stamp space.Stamp) {
	k.leave(Continue, Undo)
	mix := space.NewMix()
	if k.session != nil {
		mix = k.session.Mix
	}
	s := session.Start(mix, g, stamp)
	s.Step(input.Held{})
	k.begin(s)
}

// begin makes s the game that is on. What it has so far is none of the player's
// doing: it has only just begun, or it came from a slot or a replay, which still has it.
func (k *Keeper) begin(s *session.Session) {
	k.session, k.open, k.result, k.options[s.Game.Name] = s, true, nil, s.Stamp.Options
	k.given, k.wave = progress{s.Ticks(), s.Score()}, s.Mix.Status().Wave
	k.savedAt, k.unsaved, k.won = s.Ticks(), 0, nil
}

// TakeOver goes on with a game from a replay.
func (k *Keeper) TakeOver(s *session.Session) {
	if k.open && k.scored() {
		k.leave(Continue, Undo)
	} else {
		k.leave()
	}
	k.begin(s)
}

// Resume goes on with the game that was loaded from a place.
func (k *Keeper) Resume(from Place, s *session.Session) {
	if from == Elsewhere || slices.Contains(Slots, from) { // it can be played from again and again, each time as a new game
		s.ID, s.Marks.Reloaded = replay.NewID(), true
		k.TakeOver(s)
		return
	}
	k.TakeOver(s)
	k.given = progress{} // it is the player's own game
	k.offer(Continue)
}

// Leave keeps the game that is on, for the title or for the end of the program.
func (k *Keeper) Leave() { k.leave(Continue) }

// leave offers the game to the places and keeps its replay. One whose last
// ship is already a wreck is finished instead.
func (k *Keeper) leave(places ...Place) {
	if !k.open || !k.played() {
		k.open = false
		return
	}
	k.offer(places...) // before any tick that the player did not see
	s, left := k.session, k.session.Replay()
	k.open = false
	if s.PlayOut() {
		k.finish()
	} else if left.Score > k.given.score || left.Ticks-k.given.ticks >= worthKeeping {
		k.store.KeepReplay(left)
		k.record()
	}
}

func (k *Keeper) played() bool { return k.session.Ticks() > k.given.ticks }
func (k *Keeper) scored() bool { return k.session.Score() > k.given.score }

// Race has every new game of a replay's coin played on its seed.
func (k *Keeper) Race(r *replay.Replay) { k.seeds.Race = &r.Coin }
