package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

type scoresCommand struct {
	JSON bool `name:"json" help:"Print one JSON array."`
	dataFlag
}

// rankedScore is an element of the JSON output.
type rankedScore struct {
	Rank     int          `json:"rank"`
	Table    string       `json:"table"`
	Coin     string       `json:"coin"`
	Seed     uint64       `json:"seed,string"`
	Timed    bool         `json:"timed,omitempty"`
	Initials string       `json:"initials"`
	Score    int          `json:"score"`
	Wave     int          `json:"wave"`
	Ticks    int          `json:"ticks"`
	Date     time.Time    `json:"date"`
	Marks    replay.Marks `json:"marks"`
	ID       replay.Hex   `json:"id"`
	Marked   bool         `json:"marked"`
	Replay   string       `json:"replay"`
	Record   keep.Name    `json:"record"`
	Verified bool         `json:"verified"`

	entry *keep.Entry
}

func (c scoresCommand) Run(p Program) error {
	kept, err := c.library(p, c.JSON)
	if err != nil {
		return err
	}
	ranked := []rankedScore{}
	for _, name := range slices.Sorted(slices.Values(kept.Library().TableNames())) {
		for i, e := range kept.Library().Table(name) {
			ranked = append(ranked, rankedScore{
				Rank: i + 1, Table: e.Table, Coin: e.Coin.Name, Seed: e.Coin.Seed, Timed: e.Timed, Initials: e.Initials,
				Score: e.Score, Wave: e.Wave, Ticks: e.Ticks, Date: e.Date, Marks: e.Marks, ID: e.ID,
				Marked: e.Marks.Any(), Replay: kept.Path(e.Record), Record: e.Record, Verified: e.Verified(), entry: e,
			})
		}
	}
	if c.JSON {
		return json.NewEncoder(p.Stdout).Encode(ranked)
	}
	_, err = io.WriteString(p.Stdout, cmp.Or(scoresText(ranked), "No scores yet.\n"))
	return err
}

func scoresText(ranked []rankedScore) string {
	var text strings.Builder
	for _, s := range ranked {
		if s.Rank == 1 {
			fmt.Fprintf(&text, "\n%s\n", s.Table)
		}
		file := cmp.Or(textfile.OneLine(s.Replay), "unverified: it has no replay")
		fmt.Fprintf(&text, "%3d  %-4s %9s  wave %-3d %s  %s", s.Rank, s.entry.Name(), s.entry.Result(), s.Wave, s.Date.Local().Format(time.DateOnly), file)
		if s.Marked {
			fmt.Fprintf(&text, "  * %s", s.Marks)
		}
		text.WriteByte('\n')
	}
	return strings.TrimPrefix(text.String(), "\n")
}
