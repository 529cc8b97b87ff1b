package keep

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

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

// TableOf names the table that a game competes in. Times can be compared only
// between games with the same options, and daily games only on the same seed.
func TableOf(g game.Game, stamp space.Stamp) string {
	name := g.Name
	if g.Daily {
		name += " " + strconv.FormatUint(stamp.Seed, 10)
	}
	for _, option := range slices.Sorted(maps.Keys(stamp.Options)) {
		ranked := slices.ContainsFunc(g.Options, func(o game.Option) bool { return o.Name == option && o.Ranked })
		if ranked || g.Ranking == game.ByTime {
			name += " " + option + "=" + stamp.Options[option]
		}
	}
	return name
}

// ScoreOf returns the line that a finished game earns, not yet signed, or false if it earns none.
func ScoreOf(g game.Game, r *replay.Replay) (Score, bool) {
	s := Score{
		Table: TableOf(g, r.Coin), Coin: g.Name, Seed: r.Coin.Seed, Timed: g.Ranking == game.ByTime,
		Score: r.Score, Wave: r.Wave, Ticks: r.Ticks, Date: r.Date, Marks: r.Marks, ID: r.ID,
	}
	return s, g.Ranking == game.ByScore && r.Score > 0 || s.Timed && r.Phase == space.Won
}

// Initials returns text as it may stand in a table: up to three of the Letters.
func Initials(text string) string {
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(Letters, r) {
			return r
		}
		return -1
	}, strings.ToUpper(text))
	return text[:min(len(text), 3)]
}
