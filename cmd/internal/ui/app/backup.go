package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// dataItems are the rows for taking all of the player's data elsewhere, and for bringing it in.
func (l *launcher) dataItems() []item {
	open := item{label: "Open a file", about: "A replay, a save, or all your data from elsewhere.", do: l.host.PickFile}
	if open.do == nil {
		open.do = func() { l.notices.say("Drop the file on this window.") }
	}
	if r := l.restoring; r != nil {
		open = item{label: "Stop adding the backup", about: "What has been added stays. Open it again for the rest.", do: r.stop}
	}
	return []item{{label: "Save all my data", about: "One file, to keep or to take to another browser or computer.", do: l.backUp}, open}
}

func (l *launcher) backUp() {
	l.notices.say("Packing your games...")
	l.store.Share(l.name+"-data-"+time.Now().Format(time.DateOnly), ".zip", func() ([]byte, error) {
		var packed bytes.Buffer
		err := l.store.Pack(context.Background(), &packed)
		return packed.Bytes(), err
	}, l.replays.sharing.saved)
}

// newImport returns the question of whether to restore a backup.
func (l *launcher) newImport(file Arrival, games int, hasSettings bool) *dialog {
	d := newDialog(l.shell, "import", "Bring in this data?", textfile.OneLine(filepath.Base(file.Name)), fmt.Sprintf("games and saves: %d", games))
	d.quoting = true
	add := func(withSettings bool) func() {
		return func() {
			l.restore(file, withSettings)
			l.stack.Cancel()
		}
	}
	items := []item{{label: "Add it to mine", about: "All that is here stays, and so do your settings.", do: add(false)}}
	if hasSettings {
		items = append(items, item{label: "Add it, and take its settings", about: "Its keys, speed and the rest replace yours.", do: add(true)})
	}
	d.set(append(items, item{label: "Leave it", do: l.stack.Cancel})...)
	return &d
}

// restoring is a backup that is being added, while play goes on.
type restoring struct {
	stop    context.CancelFunc
	percent atomic.Int32
}

func (l *launcher) restore(file Arrival, withSettings bool) {
	if l.restoring != nil {
		l.notices.say("The last backup is still being added.")
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	r := &restoring{stop: stop}
	l.restoring = r
	l.tasks.start(func() func() {
		defer stop()
		var arrived store.Arrived
		var theirs *settings.Settings
		var pads string
		err := file.use(func(opened File) error {
			backup, err := store.OpenBackup(opened, opened.Size())
			if err == nil {
				arrived, err = l.store.Restore(ctx, backup, func(share float64) { r.percent.Store(int32(100 * share)) })
			}
			if err == nil && withSettings {
				theirs, pads, err = backup.Settings()
			}
			return err
		})
		return func() {
			l.restoring = nil
			l.prefs.adopt(theirs, pads)
			l.tellOf(arrived, err)
		}
	})
}

func (l *launcher) tellOf(arrived store.Arrived, err error) {
	switch {
	case errors.Is(err, context.Canceled):
		l.notices.say("Stopped, with " + arrived.String() + ".")
	case err != nil:
		l.complain(fmt.Errorf("the backup has not been added whole: %w", err))
	default:
		l.log.Info("imported")
		l.notices.say("The backup has been added, with " + arrived.String() + ".")
	}
}

func (r *restoring) draw(c *vector.Canvas) {
	if r != nil {
		drawProgress(c, 700, "adding the backup", int(r.percent.Load()))
	}
}
