package records

import (
	"cmp"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// AskInitials asks for up to three letters, starting from the last that were given.
func (r *Records) AskInitials(then func(initials string)) {
	entry := kit.Entry{Label: "Your initials", Text: r.kept().Profile().Initials, Letters: strings.TrimSpace(replay.Letters), Large: true, Fresh: true}
	entry.Set = func(text string) {
		if letters := replay.Initials(strings.TrimLeft(text, " ")); letters != "" || text == "" {
			entry.Text, entry.Fresh = letters, false
		}
	}
	accept := func() { r.Stack.Pop(kit.Answer{Text: cmp.Or(strings.TrimSpace(entry.Text), "A")}) }
	r.Ask(r.Menu("initials", func() kit.Page {
		return kit.Page{Heading: "YOUR INITIALS", Entry: &entry, Rows: []kit.Row{{Label: "Accept", Do: accept}}}
	}), func(a kit.Answer) { then(a.Text) })
}

// Sign asks for the initials to put on a score, in place of any that it has.
func (r *Records) Sign(score *keep.Entry) {
	r.AskInitials(func(initials string) { r.Store.Remember(score.Signed(initials)) })
}
