package keep

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Before there were records, a game was a plain replay, a line of a table and a
// line of the history, and any of the three may be missing. This file makes one entry of them.

// oldAccount is the old lines about one game.
type oldAccount struct {
	scores  []OldGame
	history *OldGame // the fullest
}

func oldAccountOf(id replay.Hex, items []Item) (a oldAccount) {
	for _, it := range items {
		if it.Facts == nil {
			continue
		}
		for _, score := range it.Facts.Scores {
			if score.ID == id {
				score.source = it.Name
				a.scores = append(a.scores, score)
			}
		}
		for _, line := range it.Facts.History {
			if line.ID == id && (a.history == nil || line.fuller(*a.history)) {
				line.source = it.Name
				a.history = new(line)
			}
		}
	}
	return a
}

func (g OldGame) fuller(other OldGame) bool {
	phases := []space.Phase{space.Playing, space.Lost, space.Won}
	return cmp.Or(cmp.Compare(g.Ticks, other.Ticks), cmp.Compare(len(g.Counts), len(other.Counts)),
		cmp.Compare(slices.Index(phases, g.Phase), slices.Index(phases, other.Phase))) > 0
}

// scoreOf reports whether a score was made from a plain replay, whatever its figures now say.
func (g OldGame) scoreOf(h *replay.Header) bool {
	return h.Own.Role == replay.Untold && g.Date.Equal(h.Date) && (h.Phase != space.Playing || g.Ticks == h.Ticks)
}

// settle says whether a plain replay has ended. If its player ended it, only its score tells.
func (a oldAccount) settle(record Item) Item {
	if h := *record.Record; h.Own.Role == replay.Untold {
		h.Own.Ended = h.Phase != space.Playing || slices.ContainsFunc(a.scores, func(score OldGame) bool { return score.scoreOf(&h) })
		record.Record = &h
	}
	return record
}

// hidesAcrossReleases is for a record that goes on from another with a different role.
// A plain replay cannot be continued, so it hides a save only if it has ended.
func hidesAcrossReleases(later, earlier replay.Own) bool {
	return later.Role == replay.Played && earlier.Role == replay.Untold ||
		later.Role == replay.Untold && earlier.Role == replay.Played && later.Ended
}

// join adds the old lines to a game's entries. A score is what its replay gives, if it has one.
func (a oldAccount) join(games []game.Game, entries []*Entry) []*Entry {
	for _, score := range a.scores {
		i := slices.IndexFunc(entries, func(e *Entry) bool {
			repeated := !e.Verified() && e.Date.Equal(score.Date) && e.Ticks == score.Ticks && e.Score == score.Score
			_, unplayable := session.GameOf(games, e.Coin)
			return repeated || e.Verified() && unplayable == nil && score.scoreOf(&e.Header)
		})
		if i < 0 {
			i = len(entries)
			entries = append(entries, score.entry())
		}
		e := entries[i]
		g, _ := game.Find(games, e.Coin.Name)
		e.Counted = true
		e.Ranked = !e.Verified() || earns(g, e.Header)
		e.Marks = e.Marks.With(score.Marks)
		e.Initials = max(e.Initials, score.Initials)
	}
	if a.history == nil {
		return entries
	}
	return a.history.join(entries)
}

// join adds a line of the history, unless a record tells as much.
func (g OldGame) join(entries []*Entry) []*Entry {
	if slices.ContainsFunc(entries, func(e *Entry) bool { return e.Own.Role == replay.Played && e.Counted && e.Ticks >= g.Ticks }) {
		return entries
	}
	for _, e := range entries {
		e.Counted = e.Counted && e.Own.Ended
	}
	i := slices.IndexFunc(entries, func(e *Entry) bool { return e.Own.Role == replay.Untold && e.Ticks == g.Ticks })
	if i < 0 {
		return append(entries, g.entry())
	}
	e := entries[i]
	e.Counted = true
	e.Own.Counts = g.Counts
	if !e.Ranked { // only the history knows which side of a duel was the player's
		e.Score, e.Phase = g.Score, g.Phase
	}
	return entries
}

// entry returns what a line tells by itself. A score tells of a win only in a timed table.
func (g OldGame) entry() *Entry {
	phase := cmp.Or(g.Phase, space.Lost)
	if g.Timed {
		phase = space.Won
	}
	h := replay.Header{
		ID: g.ID, Date: g.Date, Coin: space.Stamp{Name: g.Coin, Seed: g.Seed}, Marks: g.Marks, Ticks: g.Ticks,
		Score: g.Score, Wave: g.Wave, Phase: phase, Own: replay.Own{Ended: phase != space.Playing, Counts: g.Counts},
	}
	return &Entry{Header: h, Source: g.source, Table: g.Table, Timed: g.Timed, Listed: true, Counted: true}
}
