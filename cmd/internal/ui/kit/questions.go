package kit

import (
	"slices"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// Confirm asks a question, and calls yes if that is the answer.
// No comes first, so that a second press of Enter is harmless.
func (s *Shell) Confirm(question, detail string, yes func()) {
	page := Page{Heading: question, Body: []Block{Text{Words: detail}}, Rows: []Row{{Label: "No"}, {Label: "Yes", Do: yes}}}
	page.Keys = func(p controls.Press) bool {
		index := slices.Index([]string{"n", "y"}, p.Prints)
		if p.Kind != controls.Down || index < 0 {
			return false
		}
		s.Stack.Pop(Answer{Index: index})
		return true
	}
	s.Choose("confirm", func() Page { return page })
}

// Choose asks a question whose answers are a page's rows. The question has gone by the time that a row is done.
func (s *Shell) Choose(name string, describe func() Page) {
	var rows []Row
	question := s.Menu(name, func() Page {
		page := describe()
		rows, page.Rows = page.Rows, slices.Clone(page.Rows)
		for i := range page.Rows {
			page.Rows[i].Do = func() { s.Stack.Pop(Answer{Index: i}) }
		}
		return page
	})
	s.Ask(question, func(a Answer) {
		if do := rows[a.Index].Do; do != nil {
			do()
		}
	})
}
