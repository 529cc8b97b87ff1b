package viewer

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
)

// OfferActions are what can be done with a game from a file or a link.
type OfferActions struct{ Watch, GoOn, Race func() }

// Offer shows a game in the viewer, or asks first if there is something else to do with it.
// The question is still there after the viewer, or after a load that was given up.
func Offer(sh *kit.Shell, file string, tape *session.Tape, a OfferActions) {
	r := tape.Replay
	page := kit.Page{Body: []kit.Block{kit.Text{Words: words.Games{tape.Game}.Summary(r.Header)}}}
	switch {
	case r.Kind == replay.ASave && r.Phase == space.Playing:
		page.Heading = "Go on from this save?"
		page.Body = slices.Insert(page.Body, 0, kit.Block(kit.Text{Words: textfile.OneLine(filepath.Base(file))}))
		page.Rows = []kit.Row{{Label: "Go on from it", About: "The game will be marked as reloaded. The file stays as it is.", Do: a.GoOn}}
	case r.Kind == replay.ALink && tape.Game.Ghost != 0:
		page.Heading = "A game from " + cmp.Or(words.Players(r.Header), "a friend")
		page.Rows = []kit.Row{{Label: "Race it", About: "The same game, with this run beside you as a ghost.", Do: a.Race}}
	default:
		a.Watch()
		return
	}
	page.Rows = append(page.Rows, kit.Row{Label: "Watch it", About: "From its first tick. You can take over at any moment.", Do: func() {
		tape.Seek(1)
		a.Watch()
	}})
	sh.Stack.Push(sh.Menu("choice", func() kit.Page { return page }))
}
