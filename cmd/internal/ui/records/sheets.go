package records

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// tab is one part of the records: some sheets, each a row and what it shows.
type tab struct {
	name   string
	sheets []kit.Row
	empty  string // is shown if there are none
}

func sheet(label, value string, blocks ...kit.Block) kit.Row {
	return kit.Row{Label: label, Value: value, Shows: func() []kit.Block { return blocks }}
}

// sheets shows the medals, and what the history adds up to.
type sheets struct {
	kit.Base
	tabs  []tab
	shown int
}

// newSheets shows the medals at once, and leaves the other tabs to a task.
func (r *Records) newSheets() kit.Screen {
	s := &sheets{Base: r.Screen("records"), tabs: []tab{
		{"Medals", medalSheets(r.Games, r.kept().Medals()), "These games have no medals."},
		{"Figures", nil, stillReading}, {"Chart", nil, stillReading}, {"Calendar", nil, stillReading},
	}}
	s.Solid = true
	r.Start(func() func() {
		history := r.kept().History()
		others := []tab{
			{"Figures", figureSheets(r.Games, history), "Play a game, and your figures begin."},
			{"Chart", chartSheets(r.Games, history), "Finish a game, and your chart begins."},
			{"Calendar", calendarSheets(r.Games, history, time.Now()), "None of these games is daily."},
		}
		return func() { copy(s.tabs[1:], others) }
	})
	return s
}

func (s *sheets) Page() kit.Page {
	tabs, shown := &kit.Choice{Label: "pages", Chosen: s.shown, Choose: func(index int) { s.shown = index }}, s.tabs[s.shown]
	for _, t := range s.tabs {
		tabs.Values = append(tabs.Values, t.name)
	}
	page := kit.Page{Frame: kit.Sheet, Heading: "RECORDS", Body: []kit.Block{tabs}, Rows: shown.sheets, List: shown.name}
	if len(page.Rows) == 0 {
		page.Body = append(page.Body, kit.Text{Words: shown.empty, Size: kit.Item})
	}
	return page
}
