package keep

import (
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Shared keeps one player's part in a game that is played over a network.
// Partners share their score and their medals. Of two rivals only the winner
// has a score, and neither has medals, whose judges take the first seat's side.
// There are no saves, since the game is not this player's alone to go on with.
type Shared struct {
	own  Keeper
	seat int // in the mix
}

// NewShared returns the keeper of a seat. The session must play only confirmed ticks.
func NewShared(store Store, s *session.Session, seat int) *Shared {
	return &Shared{Keeper{store: store, session: s, open: true}, seat}
}

func (k *Shared) rivals() bool { return k.own.session.Game.Seats == game.Rivals }

// Follow stores the medals that have been won so far.
func (k *Shared) Follow() {
	if k.own.open && !k.rivals() {
		k.own.award()
	}
}

// Beaten reports whether the player's rival has the higher score.
func (k *Shared) Beaten() bool {
	players := k.own.session.Mix.Status().Players
	return k.rivals() && players[k.seat].Score < players[1-k.seat].Score
}

// Close stores the game as r records it, finished or not, and signs its score. Only the first call counts.
func (k *Shared) Close(r *replay.Replay, initials string) {
	if !k.own.open {
		return
	}
	k.own.open = false
	if r.Phase == space.Playing {
		if WorthKeeping(r) {
			k.own.store.KeepReplay(r)
			k.record()
		}
		return
	}
	k.own.result = r
	k.record()
	score, earned := ScoreOf(k.own.session.Game, r)
	if !earned || k.Beaten() {
		k.own.store.Finish(r, nil)
		return
	}
	score.Initials = initials
	k.own.store.Finish(r, &score)
}

// WorthKeeping reports whether a game has gone far enough to have a replay.
func WorthKeeping(r *replay.Replay) bool {
	return r.Phase != space.Playing || r.Score > 0 || r.Ticks >= worthKeeping
}

func (k *Shared) record() {
	if !k.rivals() {
		k.own.record()
		return
	}
	run := runOf(k.own.session)
	run.Score = k.own.session.Mix.Status().Players[k.seat].Score
	if run.Phase == space.Won && k.Beaten() {
		run.Phase = space.Lost
	}
	k.own.store.Record(run)
}

// Result is as a Keeper's.
func (k *Shared) Result() *replay.Replay { return k.own.result }

// Won is as a Keeper's.
func (k *Shared) Won() []game.Medal { return k.own.Won() }

// Unannounced is as a Keeper's.
func (k *Shared) Unannounced() []game.Medal { return k.own.Unannounced() }

// Nearest is as a Keeper's.
func (k *Shared) Nearest() (Attempt, bool) {
	if k.rivals() {
		return Attempt{}, false
	}
	return k.own.Nearest()
}
