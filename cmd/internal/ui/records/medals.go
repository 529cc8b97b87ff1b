package records

import (
	"fmt"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space/game"
)

const medalsInSheet = 11

// medalSheets lists each medal under the first game that has it.
func medalSheets(games []game.Game, standings keep.Medals) (sheets []kit.Row) {
	listed := map[string]bool{}
	for _, g := range games {
		own := slices.DeleteFunc(slices.Clone(g.Medals), func(m game.Medal) bool { return listed[m.Name] })
		for medals := range slices.Chunk(own, medalsInSheet) {
			var badges []kit.Block
			won := 0
			for _, m := range medals {
				listed[m.Name] = true
				badges = append(badges, badgeOf(m, standings[m.Name]))
				if standings.Has(m) {
					won++
				}
			}
			sheets = append(sheets, sheet(words.Title(g), fmt.Sprintf("%d/%d", won, len(medals)), badges...))
		}
	}
	return sheets
}

func badgeOf(m game.Medal, s keep.Standing) kit.Badge {
	if !s.Won.IsZero() {
		return kit.Badge{Title: m.Title, Detail: m.How, Aside: "won " + s.Won.Local().Format("2 Jan 2006"), Share: 1}
	}
	return kit.Badge{Title: m.Title, Detail: m.How, Aside: words.Progress(m, s.Best), Share: min(float64(s.Best)/float64(keep.Goal(m)), 0.97)}
}

// medalCount says how many medals have been won, if any has.
func (r *Records) medalCount() string {
	standings := r.kept().Medals()
	all, won := map[string]bool{}, map[string]bool{}
	for _, g := range r.Games {
		for _, m := range g.Medals {
			all[m.Name] = true
			if standings.Has(m) {
				won[m.Name] = true
			}
		}
	}
	if len(won) == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d medals", len(won), len(all))
}
