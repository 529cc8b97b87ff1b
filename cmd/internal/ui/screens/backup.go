package screens

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// dataItems are the rows for taking all of the player's data elsewhere, and for bringing it in.
func (l *launcher) dataItems() []item {
	share, pick := l.replays.sharing, l.replays.sharing.host.PickFile
	if pick == nil {
		pick = func() { l.notices.say("Drop the file on this window.") }
	}
	return []item{
		{label: "Save all my data", about: "One file, to keep or to take to another browser or computer.", do: func() {
			l.store.Share(l.name+"-data-"+time.Now().Format(time.DateOnly), ".zip", l.store.Pack, share.saved)
		}},
		{label: "Open a file", about: "A replay, a save, or all your data from elsewhere.", do: pick},
	}
}

// newImport returns the question of whether to merge a backup.
func (l *launcher) newImport(name string, b *store.Backup) *dialog {
	lines := []string{
		textfile.OneLine(filepath.Base(name)),
		fmt.Sprintf("games played: %d     high scores: %d     saves: %d", len(b.History), len(b.Scores), len(b.Saves)),
	}
	if len(b.Faults) > 0 {
		lines = append(lines, fmt.Sprintf("files that cannot be read whole: %d", len(b.Faults)))
	}
	d := newDialog(l.shell, "import", "Bring in this data?", lines...)
	d.set(
		item{label: "Add it to mine", about: "All that is here stays.", do: func() {
			l.store.Merge(b, l.merged)
			l.stack.Cancel()
		}},
		item{label: "Leave it", do: l.stack.Cancel},
	)
	return &d
}

func (l *launcher) merged(taken *settings.Settings) {
	if taken != nil {
		l.prefs.change(func(chosen *settings.Settings) { *chosen = *taken })
	}
	l.log.Info("imported")
	l.notices.say("The data has been added to yours.")
}
