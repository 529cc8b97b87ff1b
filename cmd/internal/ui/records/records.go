// Package records is the screens of what has been played: scores, medals, recent games, slots and backups.
package records

import (
	"context"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
)

// Actions are what can be done with a stored game.
type Actions struct {
	Watch, Race, GoOnWith func(*keep.Entry)
	// Adopt takes a backup's settings, unless they are nil, and its gamepad mappings.
	Adopt func(theirs *settings.Settings, pads string)
}

// Records makes the screens of what has been played.
type Records struct {
	*kit.Shell
	Actions
	Program string // its name
	Games   words.Games
	Store   *store.Store

	stopRestoring context.CancelFunc // while a backup is being added
}

func (r *Records) kept() *keep.Library { return r.Store.Library() }

// TitleRow returns the row that leads to them all.
func (r *Records) TitleRow() kit.Row {
	return kit.Row{Label: "Scores and saves", Value: r.medalCount(), Do: r.Opens(func() kit.Screen { return r.Menu("past", r.page) })}
}

func (r *Records) page() kit.Page {
	rows := []kit.Row{
		{Label: "High scores", About: "The best games, each ready to be watched.", Do: r.Opens(r.newScores)},
		{Label: "Medals and records", Value: r.medalCount(), About: "With your lifetime figures, your chart and your calendar.", Do: r.Opens(r.newSheets)},
		{Label: "Recent games", About: "All of them, by date: watch one, go on with it, or delete it.", Do: r.Opens(r.newRecent)},
		{Label: "Load game", About: "Go on from a slot, or from a game that was left unfinished.", Do: func() {
			var inContinue replay.Hex
			if saved := r.kept().Continue(); saved != nil {
				inContinue = saved.ID
			}
			r.AskToLoad(inContinue)
		}},
	}
	return kit.Page{Heading: "SCORES AND SAVES", Rows: append(rows, r.backupRows()...)}
}

// reader keeps a screen up with the library, of which it may need all, outside the frame.
type reader struct {
	version int // as last asked for
	reading bool
	read    bool // at least once
}

// follow runs work if the library has changed.
func (r *reader) follow(records *Records, work kit.Task) {
	if r.reading || r.read && r.version == records.kept().Version() {
		return
	}
	r.version, r.reading = records.kept().Version(), true
	records.Start(func() func() {
		then := work()
		return func() {
			r.reading, r.read = false, true
			then()
		}
	})
}

const stillReading = "Reading your games..."
