package keep

import (
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// Merge adds saves from elsewhere. Each goes to the place that it had there if
// that is free, or holds less of the same game; otherwise it is an earlier game.
func (s Saves) Merge(theirs Saves) {
	for _, place := range slices.Sorted(maps.Keys(theirs)) {
		save, slot := theirs[place], slices.Contains(Slots, place)
		switch old := s[place]; {
		case old != nil && old.Extends(save):
		case slot && old == nil:
			s[place] = save
		case s.Holds(save):
		case !slot && !place.Earlier() && (old == nil || save.Extends(old)):
			s[place] = save
		case s[EarlierPlace(save)] == nil:
			s[EarlierPlace(save)] = save
		}
	}
}

// Admits reports whether a score is new to the table, and good enough to stay on it.
func (t Table) Admits(s Score) bool {
	next, _ := t.with(s)
	return t.Index(s.ID) < 0 && next.Index(s.ID) >= 0
}

// Lacks returns the runs that the history does not have, or has a poorer account of.
func (h History) Lacks(runs []Run) (lacking []Run) {
	known := map[replay.Hex]Run{}
	for _, r := range h {
		known[r.ID] = r
	}
	for _, r := range runs {
		if old, has := known[r.ID]; !has || r.compare(old) > 0 {
			lacking = append(lacking, r)
		}
	}
	return lacking
}
