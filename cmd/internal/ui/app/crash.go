package app

import (
	"fmt"
	"runtime"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space"
)

// Crashed writes a report of a panic and the replay so far, and returns an
// error that says where they are. If the player's files cannot take them, it asks for others.
func (a *App) Crashed(cause string, trace []byte, spare func() (files.Files, error)) error {
	if visit := a.launcher.together.visit; visit != nil {
		visit.abandon()
	}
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

// Apology returns a picture of Crashed's error, for a player who has no terminal.
func (a *App) Apology(err error) *vector.Canvas {
	c, lines := &vector.Canvas{Look: a.prefs.Look()}, space.Wrap(textfile.OneLine(err.Error()), noticeColumns)
	lines = lines[max(len(lines)-12, 0):] // the place comes last
	y := panel(c, vector.Width-40, 150+linePitch*float64(len(lines)), "SORRY", "press any key to close")
	for i, line := range lines {
		c.Text(middle, y-linePitch*float64(i), verbatim(centred(smallSize, 1)), line)
	}
	return c
}
