package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/disk"
	"github.com/quarter/quarter/cmd/internal/play/keep"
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
	keep.Score
	Marked bool   `json:"marked"`
	Replay string `json:"replay"`
}

func (c scoresCommand) Run(p Program) error {
	if err := c.checkFolder(); errors.Is(err, errNoFolder) && c.JSON {
		p.say(err.Error()) // a script may ask before the first game has made the folder
	} else if err != nil {
		return err
	}
	kept := store.New(disk.New(p.Name, c.Data), p.Games)
	all, err := kept.ReadScores()
	if err != nil {
		return err
	}
	ranked := []rankedScore{}
	for _, name := range slices.Sorted(slices.Values(all.Names())) {
		for i, s := range all.Table(name) {
			ranked = append(ranked, rankedScore{i + 1, s, s.Marks.Any(), kept.ReplayPath(s.ID)})
		}
	}
	problems := kept.Problems()
	if len(problems) > 0 && all.Fewer(1) {
		return problems[0]
	}
	for _, problem := range problems {
		p.say(problem.Error())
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
		fmt.Fprintf(&text, "%3d  %-4s %9s  wave %-3d %s  %s", s.Rank, s.Name(), s.Result(), s.Wave, s.Date.Local().Format(time.DateOnly), textfile.OneLine(s.Replay))
		if s.Marked {
			fmt.Fprintf(&text, "  * %s", s.Marks)
		}
		text.WriteByte('\n')
	}
	return strings.TrimPrefix(text.String(), "\n")
}
