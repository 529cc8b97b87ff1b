package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// TableSize is how many scores a table holds.
const TableSize = 10

// Letters are what initials are made of, in the order that the turn keys go through them.
const Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "

// Score is a line of a table.
type Score struct {
	Table    string       `json:"table"`
	Coin     string       `json:"coin"`
	Seed     uint64       `json:"seed,string"`
	Timed    bool         `json:"timed,omitempty"` // the table ranks by Ticks, not Score
	Initials string       `json:"initials"`
	Score    int          `json:"score"`
	Wave     int          `json:"wave"`
	Ticks    int          `json:"ticks"`
	Date     time.Time    `json:"date"`
	Marks    replay.Marks `json:"marks"`
	ID       replay.Hex   `json:"id"` // of the game, and so of its replay
}

// Name returns the initials for show, with a star if the game is marked.
func (s Score) Name() string {
	name := cmp.Or(s.Initials, "---")
	if s.Marks.Any() {
		name += "*"
	}
	return name
}

// Result returns the figure that the score is ranked by.
func (s Score) Result() string {
	if s.Timed {
		return string(space.AppendTime(nil, s.Ticks))
	}
	return strconv.Itoa(s.Score)
}

// Scores are all the tables, each best first.
type Scores []Score

func validInitials(text string) bool { return len(text) <= 3 && strings.Trim(text, Letters) == "" }

func (all Scores) check() error {
	for i, s := range all {
		name := s.Table + s.Coin
		if !validInitials(s.Initials) || s.Table == "" || len(name) > 200 || textfile.OneLine(name) != name ||
			min(s.Score, s.Wave, s.Ticks) < 0 || s.Ticks > input.MaxScriptTicks {
			return fmt.Errorf("it is damaged (score %d has a value out of range)", i+1)
		}
	}
	return nil
}

// TableOf names the table that a game competes in. Times can be compared only
// between games with the same options, and daily games only on the same seed.
func TableOf(g game.Game, stamp space.Stamp) string {
	name := g.Name
	if g.Daily {
		name += " " + strconv.FormatUint(stamp.Seed, 10)
	}
	if g.Ranking == game.ByTime {
		for _, option := range slices.Sorted(maps.Keys(stamp.Options)) {
			name += " " + option + "=" + stamp.Options[option]
		}
	}
	return name
}

// Table returns one table.
func (all Scores) Table(name string) Scores {
	return slices.DeleteFunc(slices.Clone(all), func(s Score) bool { return s.Table != name })
}

// Tables names the tables, the one that changed last at the end.
func (all Scores) Tables() (names []string) {
	seen := map[string]bool{}
	for _, s := range all {
		if !seen[s.Table] {
			seen[s.Table], names = true, append(names, s.Table)
		}
	}
	return names
}

// Index returns where the game with an id is, or -1.
func (all Scores) Index(id replay.Hex) int {
	return slices.IndexFunc(all, func(s Score) bool { return s.ID == id })
}

// with returns the scores after s has competed. A tie ranks lower. When a
// table overflows, its worst marked score goes before any unmarked one.
func (all Scores) with(s Score) Scores {
	table := append(all.Table(s.Table), s)
	slices.SortStableFunc(table, func(a, b Score) int {
		if s.Timed {
			return cmp.Compare(a.Ticks, b.Ticks)
		}
		return cmp.Compare(b.Score, a.Score)
	})
	if len(table) > TableSize {
		out := len(table) - 1
		for i, other := range table {
			if other.Marks.Any() {
				out = i
			}
		}
		table = slices.Delete(table, out, out+1)
	}
	return append(slices.DeleteFunc(slices.Clone(all), func(o Score) bool { return o.Table == s.Table }), table...)
}

// Scores returns every table.
func (s *Store) Scores() Scores {
	s.Wait()
	scores := findDocument[Scores](s, "scores").value
	s.scores = &scores
	return scores
}

// KnownScores is Scores as they were last read, so that a restart need not wait for the disk.
func (s *Store) KnownScores() Scores {
	if s.scores == nil {
		return s.Scores()
	}
	return *s.scores
}

// Finish puts away a game that has ended: it enters the game in its table, not
// yet signed, keeps its replay, and forgets any autosave of it. It returns
// the id that the score and the replay go by.
func (s *Store) Finish(g game.Game, r *replay.Replay) replay.Hex {
	defer s.Withdraw(Continue, r.ID)
	defer s.Withdraw(Kept, r.ID)
	if twin, err := s.Replay(r.ID); err == nil && twin.Phase != space.Playing {
		r = new(*r) // two copies of the game went on from one autosave
		r.ID = replay.NewID()
	}
	entry := Score{
		Table: TableOf(g, r.Coin), Coin: g.Name, Seed: r.Coin.Seed, Timed: g.Ranking == game.ByTime,
		Score: r.Score, Wave: r.Wave, Ticks: r.Ticks, Date: r.Date, Marks: r.Marks, ID: r.ID,
	}
	s.KeepReplay(r)
	if g.Ranking == game.ByScore && r.Score > 0 || entry.Timed && r.Phase == space.Won {
		if s.scores != nil {
			*s.scores = s.scores.with(entry)
		}
		s.later(func() error {
			return changeDocument(s, "scores", func(all *Scores) { *all = all.with(entry) })
		})
	}
	return r.ID
}

// Sign puts initials on a score, and remembers them for the next.
func (s *Store) Sign(id replay.Hex, initials string) {
	s.later(func() error {
		return cmp.Or(
			changeDocument(s, "scores", func(all *Scores) {
				if i := all.Index(id); i >= 0 {
					(*all)[i].Initials = initials
				}
			}),
			changeDocument(s, "profile", func(p *Profile) { p.Initials = initials }))
	})
}
