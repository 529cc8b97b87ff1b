package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

type scoresCommand struct {
	JSON bool `name:"json" help:"Print one JSON array."`
	dataFlag
}

// rankedScore is an element of the JSON output.
type rankedScore struct {
	Rank int `json:"rank"`
	store.Score
	Marked bool   `json:"marked"`
	Replay string `json:"replay"`
}

func (c scoresCommand) Run(p Program) error {
	files := store.New(p.Name, c.Data, p.Games)
	all, ranks := files.Scores(), map[string]int{}
	slices.SortStableFunc(all, func(a, b store.Score) int { return strings.Compare(a.Table, b.Table) })
	ranked := []rankedScore{}
	for _, s := range all {
		ranks[s.Table]++
		ranked = append(ranked, rankedScore{ranks[s.Table], s, s.Marks.Any(), files.ReplayPath(s.ID)})
	}
	problems := files.Problems()
	if len(problems) > 0 && len(all) == 0 {
		return problems[0]
	}
	for _, problem := range problems {
		p.say(problem.Error())
	}
	if c.JSON {
		return json.NewEncoder(p.Stdout).Encode(ranked)
	}
	text := "No scores yet.\n"
	if len(ranked) > 0 {
		text = ""
	}
	for _, s := range ranked {
		if s.Rank == 1 {
			text += "\n" + s.Table + "\n"
		}
		text += fmt.Sprintf("%3d  %-4s %9s  wave %-3d %s  %s", s.Rank, s.Name(), s.Result(), s.Wave, s.Date.Local().Format(time.DateOnly), textfile.OneLine(s.Replay))
		if s.Marked {
			text += "  * " + s.Marks.String()
		}
		text += "\n"
	}
	_, err := fmt.Fprint(p.Stdout, strings.TrimPrefix(text, "\n"))
	return err
}
