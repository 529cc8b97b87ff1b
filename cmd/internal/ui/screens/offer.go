package screens

import (
	"path/filepath"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// OfferedSave is a save that was named on the command line.
type OfferedSave struct {
	Name string // of its file
	Tape *session.Tape
}

// newOffer returns the question of what to do with a save. It is still there
// after the viewer, or after a load that was given up.
func newOffer(sh shell, save OfferedSave, l *launcher) *dialog {
	d := newDialog(sh, "choice", "Go on from this save?", textfile.OneLine(filepath.Base(save.Name)), sh.words.summary(save.Tape.Replay.Header))
	d.set(
		item{label: "Go on from it", about: "The game will be marked as reloaded. The file stays as it is.", do: func() {
			l.loadSave(save.Tape.Replay, save.Name, keep.Elsewhere)
		}},
		item{label: "Watch it", about: "From its first tick. You can take over at any moment.", do: func() {
			save.Tape.Seek(1)
			l.replays.view(save.Tape)
		}},
	)
	return &d
}
