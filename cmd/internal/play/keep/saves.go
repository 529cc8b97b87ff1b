package keep

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space/game"
)

// Place is where a save is kept.
type Place string

// The places that the game fills by itself. There is also one for each earlier game.
const (
	Continue Place = "continue" // the game that was last played
	Undo     Place = "kept"     // the game before it, or the one that a restart ended
)

// Elsewhere is where a save comes from that is in none of the places. Nothing is kept there.
const Elsewhere Place = "elsewhere"

// Slots are the places that the player fills.
var Slots = []Place{"slot1", "slot2", "slot3"}

// earlierKept is how many earlier games stay for being the latest, and how many more for being the best.
const earlierKept = 10

const earlierPrefix = "earlier-"

// EarlierPlace returns the place of a save that has left Continue and Undo.
func EarlierPlace(save *replay.Replay) Place { return earlierPrefix + Place(save.Hash.String()) }

// Earlier reports whether p is the place of an earlier game.
func (p Place) Earlier() bool { return strings.HasPrefix(string(p), earlierPrefix) }

// Known reports whether p is a place at all.
func (p Place) Known() bool {
	return p == Continue || p == Undo || p.Earlier() || slices.Contains(Slots, p)
}

// Saves are the saved games by their places.
//
// A game that has scored is never overwritten by another. It moves down: from
// Continue to Undo, and from there to the earlier games.
type Saves map[Place]*replay.Replay

// Offer is a game that would like a place.
type Offer struct {
	Save *replay.Replay
	// Scored says that the player has added to its score, and not only loaded it.
	Scored bool
	// Games tell which scores count: points in a game with no table are only practice.
	Games []game.Game
}

func (o Offer) counts(r *replay.Replay) bool {
	g, _ := game.Find(o.Games, r.Coin.Name)
	return r.Score > 0 && g.Ranking != game.Unranked
}

// Accepts reports whether a place would take the offer. A game that has not
// scored never takes the place of another that has.
func (s Saves) Accepts(p Place, o Offer) bool {
	old := s[p]
	return old == nil || !o.counts(old) || o.Save.Extends(old) || o.Scored && o.counts(o.Save)
}

// Take puts the offer in Continue or Undo, if that place accepts it.
func (s Saves) Take(p Place, o Offer) {
	if !s.Accepts(p, o) {
		return
	}
	old := s[p]
	s[p] = o.Save
	for place, other := range s { // there must be no older copy to go back to
		if o.Save.Extends(other) && (place.Earlier() || place == Undo && other.Ticks < o.Save.Ticks) {
			delete(s, place)
		}
	}
	if old == nil || !o.counts(old) || s.Holds(old) {
		return
	}
	if p == Continue {
		old, s[Undo] = s[Undo], old
	}
	if old != nil && o.counts(old) && !s.Holds(old) {
		s.trimEarlier()
		s[EarlierPlace(old)] = old
	}
}

// Holds reports whether a game is in a place that the game fills, as far on or further.
func (s Saves) Holds(save *replay.Replay) bool {
	for place, other := range s {
		if !slices.Contains(Slots, place) && other.Extends(save) {
			return true
		}
	}
	return false
}

// Earlier returns the places of the earlier games, the latest first.
func (s Saves) Earlier() []Place {
	places := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(p Place) bool { return !p.Earlier() })
	slices.SortStableFunc(places, func(a, b Place) int { return s[b].Date.Compare(s[a].Date) })
	return places
}

// trimEarlier makes room for one more.
func (s Saves) trimEarlier() {
	places := s.Earlier()
	older := places[min(len(places), earlierKept-1):]
	slices.SortStableFunc(older, func(a, b Place) int { return cmp.Compare(s[b].Score, s[a].Score) })
	for _, p := range older[min(len(older), earlierKept):] {
		delete(s, p)
	}
}

// Withdraw forgets the autosaves of a game that has ended.
func (s Saves) Withdraw(finished *replay.Replay) {
	maps.DeleteFunc(s, func(p Place, save *replay.Replay) bool {
		return !slices.Contains(Slots, p) && finished.Extends(save)
	})
}
