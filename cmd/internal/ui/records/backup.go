package records

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// backupRows are for taking all of the player's data elsewhere, and for bringing it in.
func (r *Records) backupRows() []kit.Row {
	open := kit.Row{Label: "Open a file", About: "A replay, a save, or all your data from elsewhere.", Do: r.Platform.PickFile}
	if open.Do == nil {
		open.Do = func() { r.Say("Drop the file on this window.") }
	}
	if r.stopRestoring != nil {
		open = kit.Row{Label: "Stop adding the backup", About: "What has been added stays. Open it again for the rest.", Do: r.stopRestoring}
	}
	return []kit.Row{{Label: "Save all my data", About: "One file, to keep or to take to another browser or computer.", Do: r.backUp}, open}
}

func (r *Records) backUp() {
	if r.Store.Loaded() && len(r.kept().Entries(func(*keep.Entry) bool { return true })) == 0 {
		r.Say("There is nothing to save yet. Play a game first.")
		return
	}
	r.Say("Packing your games...")
	r.Store.Share(r.Program+"-data-"+time.Now().Format(time.DateOnly), ".zip", func() ([]byte, error) {
		var packed bytes.Buffer
		err := r.Store.Pack(context.Background(), &packed)
		return packed.Bytes(), err
	}, func(path string) { r.Say("Saved " + path) })
}

// NewImport returns the question of whether to restore a backup, which has so many games.
func (r *Records) NewImport(file host.Arrival, games int, hasSettings bool) kit.Screen {
	add := func(withSettings bool) func() {
		return func() {
			r.Restore(file, withSettings)
			r.Stack.Cancel()
		}
	}
	rows := []kit.Row{{Label: "Add it to mine", About: "All that is here stays, and so do your settings.", Do: add(false)}}
	if hasSettings {
		rows = append(rows, kit.Row{Label: "Add it, and take its settings", About: "Its keys, speed and the rest replace yours.", Do: add(true)})
	}
	page := kit.Page{
		Heading: "Bring in this data?", Rows: append(rows, kit.Row{Label: "Leave it", Do: r.Stack.Cancel}),
		Body: []kit.Block{kit.Text{Words: fmt.Sprintf("%s\ngames and saves: %d", textfile.OneLine(filepath.Base(file.Name)), games)}},
	}
	return r.Menu("import", func() kit.Page { return page })
}

// Restore adds a backup, while play goes on.
func (r *Records) Restore(file host.Arrival, withSettings bool) {
	if r.stopRestoring != nil {
		r.Say("The last backup is still being added.")
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	r.stopRestoring = stop
	r.StartLong("Adding the backup", func(reached func(float64)) func() {
		defer stop()
		var arrived store.Arrived
		var theirs *settings.Settings
		var pads string
		err := file.Use(func(opened host.File) error {
			backup, err := store.OpenBackup(opened, opened.Size())
			if err == nil {
				arrived, err = r.Store.Restore(ctx, backup, reached)
			}
			if err == nil && withSettings {
				theirs, pads, err = backup.Settings()
			}
			return err
		})
		return func() {
			r.stopRestoring = nil
			r.Adopt(theirs, pads)
			r.tellOf(arrived, err)
		}
	})
}

func (r *Records) tellOf(arrived store.Arrived, err error) {
	switch {
	case errors.Is(err, context.Canceled):
		r.Say("Stopped, with " + arrived.String() + ".")
	case err != nil:
		r.Complain(fmt.Errorf("the backup has not been added whole: %w", err))
	default:
		r.Log.Info("imported")
		r.Say("The backup has been added, with " + arrived.String() + ".")
	}
}
