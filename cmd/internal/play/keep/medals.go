package keep

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quarter/quarter/space/game"
)

// Standing is how far the player has got with a medal.
type Standing struct {
	Best int       `json:"best"`
	Won  time.Time `json:"won,omitzero"`
}

// Medals are the standings by each medal's name. They are never changed in place.
type Medals map[string]Standing

// With returns the better of two sets, medal by medal: the greater progress and
// the earlier win. Neither their order nor merging twice makes a difference.
func (all Medals) With(news Medals) Medals {
	merged := Medals{}
	maps.Copy(merged, all)
	for name, s := range news {
		old := merged[name]
		if !old.Won.IsZero() && (s.Won.IsZero() || old.Won.Before(s.Won)) {
			s.Won = old.Won
		}
		merged[name] = Standing{max(old.Best, s.Best), s.Won}
	}
	return merged
}

// Has reports whether a medal has been won.
func (all Medals) Has(m game.Medal) bool { return !all[m.Name].Won.IsZero() }

// Goal returns the progress that wins a medal.
func Goal(m game.Medal) int { return max(m.Goal, 1) }

// Attempt is a medal, and one game's progress towards it.
type Attempt struct {
	game.Medal
	Progress int
}

// share is how near the attempt came. A medal that is all or nothing counts as
// half done, or it would never be suggested.
func (a Attempt) share() float64 {
	if Goal(a.Medal) == 1 {
		return 0.5
	}
	return float64(a.Progress) / float64(a.Goal)
}

// attempts returns those of the game that is on, or none if it is marked.
func (k *Keeper) attempts() (all []Attempt) {
	if s := k.session; !s.Marks.Any() {
		for i, progress := range s.Feats.Progress {
			all = append(all, Attempt{s.Game.Medals[i], progress})
		}
	}
	return all
}

// Nearest returns the medal, not yet won, that the game came closest to.
func (k *Keeper) Nearest() (Attempt, bool) {
	open := slices.DeleteFunc(k.attempts(), func(a Attempt) bool { return k.store.Medals().Has(a.Medal) })
	if len(open) == 0 {
		return Attempt{}, false
	}
	return slices.MaxFunc(open, func(a, b Attempt) int { return cmp.Compare(a.share(), b.share()) }), true
}

// Won returns the medals that have been won since the game began or was loaded.
func (k *Keeper) Won() []game.Medal { return k.won }

// Unannounced returns the medals that have been won since the last call.
func (k *Keeper) Unannounced() (medals []game.Medal) {
	medals, k.unannounced = k.unannounced, nil
	return medals
}

// award stores each medal as soon as it is won.
func (k *Keeper) award() {
	s := k.session
	for i, progress := range s.Feats.Progress {
		m := s.Game.Medals[i]
		if progress >= Goal(m) && !s.Marks.Any() && !k.store.Medals().Has(m) {
			k.store.Award(Medals{m.Name: {progress, time.Now().UTC().Truncate(time.Second)}})
			k.won, k.unannounced = append(k.won, m), append(k.unannounced, m)
		}
	}
}

// record stores the game in the history, and how near it has come to each medal.
func (k *Keeper) record() {
	k.award()
	nearer := Medals{}
	for _, a := range k.attempts() {
		if a.Progress > k.store.Medals()[a.Name].Best {
			nearer[a.Name] = Standing{Best: a.Progress}
		}
	}
	if len(nearer) > 0 {
		k.store.Award(nearer)
	}
	k.store.Record(runOf(k.session))
}
