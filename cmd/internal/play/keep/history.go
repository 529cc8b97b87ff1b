package keep

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/space"
)

// Run is a game in the player's history, as it stood when it ended or was last left.
type Run struct {
	ID    replay.Hex   `json:"id"`
	Date  time.Time    `json:"date"`
	Table string       `json:"table"`
	Coin  string       `json:"coin"`
	Seed  uint64       `json:"seed,string"`
	Score int          `json:"score"`
	Wave  int          `json:"wave"`
	Ticks int          `json:"ticks"`
	Phase space.Phase  `json:"phase"`
	Marks replay.Marks `json:"marks,omitzero"`
	// Counts are the game's Figures. A run that is known only from its score has none.
	Counts map[space.EventKind]int `json:"counts,omitempty"`
}

func runOf(s *session.Session) Run {
	r := Run{
		ID: s.ID, Date: time.Now().UTC().Truncate(time.Second), Table: TableOf(s.Game, s.Stamp), Coin: s.Game.Name, Seed: s.Stamp.Seed,
		Score: s.Score(), Wave: s.Mix.Status().Wave, Ticks: s.Ticks(), Phase: s.Mix.Phase(), Marks: s.Marks, Counts: map[space.EventKind]int{},
	}
	for i, n := range s.Feats.Counts {
		if n > 0 {
			r.Counts[s.Game.Figures[i].Kind] = n
		}
	}
	return r
}

// Run returns what a score tells of its game. Only in a timed table does it tell of a win.
func (s Score) Run() Run {
	r := Run{
		ID: s.ID, Date: s.Date, Table: s.Table, Coin: s.Coin, Seed: s.Seed,
		Score: s.Score, Wave: s.Wave, Ticks: s.Ticks, Phase: space.Lost, Marks: s.Marks,
	}
	if s.Timed {
		r.Phase = space.Won
	}
	return r
}

// Copy reports whether the run went on from a slot or a replay, and so repeats a part of another.
func (r Run) Copy() bool { return r.Marks.Reloaded || r.Marks.TakenOver }

var phaseOrder = []space.Phase{space.Playing, space.Lost, space.Won}

// compare orders two accounts of one game by how much they tell.
func (r Run) compare(other Run) int {
	return cmp.Or(
		cmp.Compare(r.Ticks, other.Ticks), cmp.Compare(len(r.Counts), len(other.Counts)),
		cmp.Compare(slices.Index(phaseOrder, r.Phase), slices.Index(phaseOrder, other.Phase)),
		cmp.Compare(r.Score, other.Score), other.Date.Compare(r.Date))
}

// History is runs, the oldest first, with each game once.
type History []Run

// HistoryOf merges lists of runs, keeping the fullest account of each game.
// Neither their order nor merging twice makes a difference.
func HistoryOf(lists ...[]Run) History {
	byID := map[replay.Hex]Run{}
	for _, list := range lists {
		for _, r := range list {
			if old, known := byID[r.ID]; !known || r.compare(old) > 0 {
				byID[r.ID] = r
			}
		}
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b Run) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)) })
}

// Totals are lifetime figures.
type Totals struct {
	Games, Days   int
	Ticks, Points int64
	Counts        map[space.EventKind]int64
}

// Totals adds up a coin's runs, or with "" those of all. It leaves out copies.
func (h History) Totals(coin string) Totals {
	t, days := Totals{Counts: map[space.EventKind]int64{}}, map[[2]int]bool{}
	for _, r := range h {
		if r.Copy() || coin != "" && r.Coin != coin {
			continue
		}
		t.Games, t.Ticks, t.Points = t.Games+1, t.Ticks+int64(r.Ticks), t.Points+int64(r.Score)
		local := r.Date.Local()
		days[[2]int{local.Year(), local.YearDay()}] = true
		for kind, n := range r.Counts {
			t.Counts[kind] += int64(n)
		}
	}
	t.Days = len(days)
	return t
}
