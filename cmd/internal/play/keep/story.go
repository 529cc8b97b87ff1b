package keep

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// story is all that is known under one game's id. Nearly always that is one
// record. There are more while an autosave replaces the last, or if a save has had two endings.
type story struct {
	items   []Item
	entries []*Entry
}

// tell works out a game's entries from its items.
func tell(games []game.Game, id replay.Hex, items []Item) *story {
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(a.Name, b.Name) })
	s := &story{items: items}
	old := oldAccountOf(id, items)
	records := s.records()
	for i, r := range records {
		records[i] = old.settle(r)
	}
	for _, r := range records {
		if slices.ContainsFunc(records, func(other Item) bool { return hides(other, r) }) {
			continue
		}
		e := entryOf(games, r)
		for _, other := range records {
			if hides(r, other) {
				e.Hides = append(e.Hides, other.Name)
			}
		}
		s.entries = append(s.entries, e)
	}
	s.entries = old.join(games, s.entries)
	s.sign()
	return s
}

func (s *story) records() []Item {
	return slices.DeleteFunc(slices.Clone(s.items), func(it Item) bool { return it.Record == nil })
}

// hides reports whether record a makes record b needless to show.
func hides(a, b Item) bool {
	ours, theirs := a.Record.Own, b.Record.Own
	if ours.Slot > 0 || theirs.Slot > 0 {
		return false
	}
	samePart := ours.Role == theirs.Role && ours.Seat == theirs.Seat
	later := cmp.Or(cmp.Compare(ours.Serial, theirs.Serial), cmp.Compare(a.Name, b.Name))
	if theirs.Ended { // one ending can be reached twice, as after a reload. The first stands
		return samePart && ours.Ended && a.Record.Ticks == b.Record.Ticks && a.Record.Hash == b.Record.Hash && later < 0
	}
	if a.Buttons == nil || b.Buttons == nil || !replay.Extends(a.Buttons, b.Buttons) {
		return false
	}
	if samePart {
		return ours.Ended || a.Record.Ticks > b.Record.Ticks || later > 0
	}
	return hidesAcrossReleases(ours, theirs)
}

func entryOf(games []game.Game, record Item) *Entry {
	h := record.Record
	g, err := session.GameOf(games, h.Coin)
	e := &Entry{Header: OwnSide(g, *h), Record: record.Name, Table: TableOf(g, h.Coin), Timed: g.Ranking == game.ByTime}
	if seat := h.Own.Seat - 1; seat >= 0 {
		e.Initials = h.Seats[seat].Name
	}
	e.Listed = h.Own.Slot == 0 && !trifling(h)
	e.Counted = e.Listed && h.Own.Role == replay.Played
	e.Ranked = e.Counted && h.Own.Ended && err == nil && earns(g, e.Header)
	e.weighty = scored(h) && g.Ranking != game.Unranked
	return e
}

// earns reports whether a finished game has a score for its table.
func earns(g game.Game, h replay.Header) bool {
	return g.Ranking == game.ByScore && h.Score > 0 || g.Ranking == game.ByTime && h.Phase == space.Won
}

// sign gives each entry its latest signature.
func (s *story) sign() {
	for _, e := range s.entries {
		var latest Profile
		for _, it := range s.items {
			if it.Facts == nil || it.Facts.Signature == nil {
				continue
			}
			signed := it.Facts.Signature
			if signed.Date.Equal(e.Date) || e.Verified() && signed.Record == e.Record || slices.Contains(e.Hides, signed.Record) {
				latest = latest.with(it.Facts)
			}
		}
		e.Initials = cmp.Or(latest.Initials, e.Initials)
	}
}
