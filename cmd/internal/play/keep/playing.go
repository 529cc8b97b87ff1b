package keep

import (
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// View is for session.Source.
func (k *Keeper) View() (game.Game, *space.Mix) { return k.session.Game, k.session.Mix }

// Advance is for session.Source. When the game has ended its rocks drift on, unrecorded.
func (k *Keeper) Advance(held input.Held) bool {
	s := k.session
	if k.open {
		s.Step(s.Piloted(held, s.Skills()))
	} else {
		s.Mix.Step(input.Held{})
	}
	switch next := s.Successor(k.games); {
	case next != nil:
		if k.open {
			k.award()
		}
		k.begin(next)
	case k.open:
		k.follow()
	}
	return true
}

// follow keeps what the last tick has earned.
func (k *Keeper) follow() {
	k.award()
	mix := k.session.Mix
	if slices.ContainsFunc(mix.Events(), func(e space.Event) bool { return e.Kind == game.WaveBegan }) {
		k.Autosave()
		k.reach(mix.Status().Wave)
	}
	if mix.Phase() == space.Won {
		k.reach(k.wave + 1)
	}
	if mix.Phase() != space.Playing {
		k.finish()
	}
}

// reach remembers the stage that the player has just got through.
func (k *Keeper) reach(wave int) {
	g := k.session.Game
	if stages, ok := g.Stages(); ok && k.wave < wave && k.wave >= 1 && k.wave <= len(stages.Choices) {
		k.store.Remember(Profile{Passed: []string{stageName(g.Name, stages.Choices[k.wave-1].Value)}})
	}
	k.wave = wave
}

func (k *Keeper) finish() {
	k.open, k.result = false, k.session.Replay()
	k.record()
	if score, earned := ScoreOf(k.session.Game, k.result); earned {
		k.store.Finish(k.result, &score)
	} else {
		k.store.Finish(k.result, nil)
	}
}

// Result returns the replay of the game, once it has ended, and until then nil.
func (k *Keeper) Result() *replay.Replay { return k.result }

// Out reports whether the player has no ship left, while the computer plays on as their partner.
func (k *Keeper) Out() bool {
	s := k.session
	if !k.open || s.Game.Seats != game.Partners || s.Skills()[1] == 0 {
		return false
	}
	players := s.Mix.Status().Players
	return players[0].Ships == 0 && players[1].Ships > 0
}

// End finishes the game where it stands, with its score.
func (k *Keeper) End() {
	if k.open {
		k.finish()
	}
}

// Elapse tells the keeper how long the player has been playing, and whether
// with an assist. It autosaves when it is time.
func (k *Keeper) Elapse(d time.Duration, assisted bool) {
	k.session.Marks.Assisted = k.session.Marks.Assisted || assisted
	k.unsaved += d
	if k.unsaved >= autosaveEvery {
		k.Autosave()
	}
}

// Autosave offers the game to Continue, if it has moved since the last time.
func (k *Keeper) Autosave() {
	if k.open && k.session.Ticks() > k.savedAt {
		k.offer(Continue)
	}
}

func (k *Keeper) offer(places ...Place) {
	k.savedAt, k.unsaved = k.session.Ticks(), 0
	if len(places) == 0 || k.session.Mix.Phase() != space.Playing {
		return
	}
	save, err := k.session.Save()
	if err != nil {
		k.store.Report(err)
		return
	}
	k.store.Offer(Offer{save, k.scored(), k.games}, places...)
}

// SaveIn saves the game in a slot, and calls stored when it is safe there.
func (k *Keeper) SaveIn(slot Place, stored func()) {
	save, err := k.session.Save()
	if err != nil {
		k.store.Report(err)
		return
	}
	k.store.Put(slot, save, stored)
}

// Continues reports whether Continue would bring the game back, if the player left it now.
func (k *Keeper) Continues() bool {
	return k.played() && k.store.Saves().Accepts(Continue, Offer{k.session.Replay(), k.scored(), k.games})
}

// Loses reports whether leaving now would lose some play, because Continue holds a game worth more.
func (k *Keeper) Loses() bool { return k.played() && !k.Continues() }

// Undoable returns the save that undoing a restart would bring back, or nil.
func (k *Keeper) Undoable() *replay.Replay {
	if save := k.store.Saves()[Undo]; save != nil && !k.session.Replay().Extends(save) {
		return save
	}
	return nil
}

// SoFar returns the replay of the game that is on, for a crash report. It
// returns nil if there is none, or if its mix is too broken to be asked.
func (k *Keeper) SoFar() (r *replay.Replay) {
	defer func() { _ = recover() }()
	if k.open {
		r = k.session.Replay()
	}
	return r
}
