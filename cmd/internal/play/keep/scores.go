package keep

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// TableSize is how many scores a table holds.
const TableSize = 10

// Table is the scores that compete with each other, best first. It is never
// changed in place, so a screen may hold on to one.
type Table []Score

// Index returns where the game with an id is, or -1.
func (t Table) Index(id replay.Hex) int {
	return slices.IndexFunc(t, func(s Score) bool { return s.ID == id })
}

// with returns the table after s has competed, and the score that drops off,
// if any. A tie ranks lower. When the table overflows, its worst marked score
// goes before any unmarked one. A score that is there already can only be signed.
func (t Table) with(s Score) (next Table, dropped *Score) {
	next = append(make(Table, 0, len(t)+1), t...)
	if i := t.Index(s.ID); i >= 0 && t[i].Score == s.Score && t[i].Ticks == s.Ticks {
		next[i].Initials = cmp.Or(s.Initials, next[i].Initials)
		return next, nil
	}
	below := slices.IndexFunc(t, s.beats)
	if below < 0 {
		below = len(t)
	}
	next = slices.Insert(next, below, s)
	if len(next) <= TableSize {
		return next, nil
	}
	out := len(next) - 1
	for i, other := range next {
		if other.Marks.Any() {
			out = i
		}
	}
	dropped = new(next[out])
	return slices.Delete(next, out, out+1), dropped
}

func (s Score) beats(other Score) bool {
	if s.Timed {
		return s.Ticks < other.Ticks
	}
	return s.Score > other.Score
}

// Scores are all the tables. Finding or changing one costs the same however
// many there are. The zero value has none.
type Scores struct {
	tables  map[string]Table
	changed map[string]int // when each table last did, counted in changes
	changes int
}

// Add lets a score compete, and returns the one that drops off its table, if any.
// Adding a score again changes nothing but its initials, so files of scores can be merged.
func (all *Scores) Add(s Score) (dropped *Score) {
	if all.tables == nil {
		all.tables, all.changed = map[string]Table{}, map[string]int{}
	}
	all.changes++
	all.changed[s.Table] = all.changes
	all.tables[s.Table], dropped = all.tables[s.Table].with(s)
	return dropped
}

// Table returns one table.
func (all *Scores) Table(name string) Table { return all.tables[name] }

// Fewer reports whether there are under n scores in all. It looks at no more than n tables.
func (all *Scores) Fewer(n int) bool {
	for _, table := range all.tables {
		n -= len(table)
		if n <= 0 {
			return false
		}
	}
	return n > 0
}

// Names names the tables, the one that changed last at the end.
func (all *Scores) Names() []string {
	names := make([]string, all.changes+1)
	for name, when := range all.changed {
		names[when] = name
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// List returns every score, table by table in the order of Names.
func (all *Scores) List() (list []Score) {
	for _, name := range all.Names() {
		list = append(list, all.tables[name]...)
	}
	return list
}
