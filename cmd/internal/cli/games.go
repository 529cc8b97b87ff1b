package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space"
)

type gamesCommand struct {
	JSON bool `name:"json" help:"Print one JSON array."`
	dataFlag
}

// keptGame is an element of the JSON output.
type keptGame struct {
	ID     replay.Hex   `json:"id"`
	Record keep.Name    `json:"record"`
	Coin   string       `json:"coin"`
	Seed   uint64       `json:"seed,string"`
	Date   time.Time    `json:"date"`
	Score  int          `json:"score"`
	Ticks  int          `json:"ticks"`
	Ended  bool         `json:"ended"`
	Marks  replay.Marks `json:"marks"`
	File   string       `json:"file"`
	Role   replay.Role  `json:"role,omitempty"`
	Slot   int          `json:"slot,omitempty"`
}

func (c gamesCommand) Run(p Program) error {
	kept, err := c.library(p, c.JSON)
	if err != nil {
		return err
	}
	games := []keptGame{}
	for _, e := range kept.Library().Entries(func(*keep.Entry) bool { return true }) {
		g := keptGame{
			ID: e.ID, Record: e.Record, Coin: e.Coin.Name, Seed: e.Coin.Seed, Date: e.Date, Score: e.Score, Ticks: e.Ticks,
			Ended: e.Own.Ended, Marks: e.Marks, File: kept.Path(e.Record), Role: e.Own.Role, Slot: e.Own.Slot,
		}
		if e.Counted {
			g.Role = replay.Played
		}
		games = append(games, g)
	}
	if c.JSON {
		return json.NewEncoder(p.Stdout).Encode(games)
	}
	out := bufio.NewWriter(p.Stdout) // which keeps its first error for Flush
	if len(games) == 0 {
		_, _ = fmt.Fprintln(out, "No games yet.")
	}
	for _, g := range games {
		_, _ = fmt.Fprintln(out, textfile.OneLine(g.line()))
	}
	return out.Flush()
}

func (g keptGame) line() string {
	state := "unfinished"
	switch {
	case g.Slot > 0:
		state = fmt.Sprint("slot ", g.Slot)
	case g.Role != replay.Played && g.Role != replay.Untold:
		state = string(g.Role)
	case g.Ended:
		state = "ended"
	}
	marks := ""
	if g.Marks.Any() {
		marks = "* " + g.Marks.String()
	}
	return strings.TrimSpace(fmt.Sprintf("%s  %-12s seed %-9d %9d %9s  %-10s  %s  %s", g.Date.Local().Format("2006-01-02 15:04"),
		g.Coin, g.Seed, g.Score, space.AppendTime(nil, g.Ticks), state, cmp.Or(g.File, "no replay"), marks))
}
