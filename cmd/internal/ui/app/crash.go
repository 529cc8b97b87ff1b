package app

import (
	"fmt"
	"log/slog"
	"runtime"

	"github.com/quarter/quarter/cmd/internal/ui/kit"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// Crashed writes a report of a panic and the replay so far, and returns an
// error that says where they are. If the player's files cannot take them, it asks for others.
func (a *App) Crashed(cause string, trace []byte, spare func() (files.Files, error)) error {
	a.abandonRoom()
	_ = a.store.Close() // the crash is the greater problem
	report := fmt.Sprintf("%s %s on %s/%s, %s\n%s\n\n%s", a.config.Name, a.config.Version, runtime.GOOS, runtime.GOARCH, runtime.Version(), cause, trace)
	r := a.keeper.SoFar()
	dir, err := store.WriteCrash(a.config.Files, report, r)
	if err != nil {
		if other, failure := spare(); failure == nil {
			dir, err = store.WriteCrash(other, report, r)
		}
	}
	switch {
	case err != nil:
		return fmt.Errorf("the game crashed (%s), and could not write %w", cause, err)
	case r == nil:
		return fmt.Errorf("the game crashed (%s); a report is in %s", cause, dir)
	}
	return fmt.Errorf("the game crashed (%s); a report and the replay so far are in %s", cause, dir)
}

// abandonRoom leaves one after a crash, and keeps its game if the mix can still be asked.
func (a *App) abandonRoom() {
	defer func() { _ = recover() }()
	a.rooms.End()
}

// Apology returns a picture of Crashed's error, for a player who has no terminal.
func (a *App) Apology(err error) *vector.Canvas {
	const longest = 800 // bytes, of which the place comes last
	text := textfile.OneLine(err.Error())
	view := kit.NewView(kit.NewShell(a.Platform, slog.New(slog.DiscardHandler), a.Warn))
	view.Stack.Push(view.Menu("sorry", func() kit.Page {
		return kit.Page{Heading: "SORRY", NoBack: true, Body: []kit.Block{
			kit.Text{Words: text[max(len(text)-longest, 0):], Size: kit.Small},
			kit.Text{Words: "Press any key to close.", Size: kit.Small, Soft: true},
		}}
	}))
	view.SetLook(a.prefs.Look())
	view.Settle(0)
	var c vector.Canvas
	view.Draw(&c)
	return &c
}
