package screens

import (
	"fmt"
	"runtime"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/flow"
	"github.com/quarter/quarter/space"
)

// Crashed writes a report of a panic and the replay so far, and returns an
// error that says where they are.
func (a *App) Crashed(cause string, trace []byte) error {
	a.store.Wait()
	report := fmt.Sprintf("%s %s on %s/%s, %s\n%s\n\n%s", a.Name, a.Version, runtime.GOOS, runtime.GOARCH, runtime.Version(), cause, trace)
	r := a.replaySoFar()
	dir, err := a.store.WriteCrash(report, r)
	switch {
	case err != nil:
		return fmt.Errorf("the game crashed (%s), and could not write %w", cause, err)
	case r == nil:
		return fmt.Errorf("the game crashed (%s); a report is in %s", cause, dir)
	}
	return fmt.Errorf("the game crashed (%s); a report and the replay so far are in %s", cause, dir)
}

// replaySoFar returns nil if no game is on, or its mix is too broken to be asked.
func (a *App) replaySoFar() (r *replay.Replay) {
	defer func() { _ = recover() }()
	if a.flow == flow.Playing {
		r = a.session.Replay()
	}
	return r
}

// Apology returns a picture of Crashed's error, for a player who has no terminal.
func (a *App) Apology(err error) *vector.Canvas {
	c, lines := &vector.Canvas{Look: a.canvas.Look}, space.Wrap(textfile.OneLine(err.Error()), noticeColumns)
	lines = lines[max(len(lines)-12, 0):] // the place comes last
	y := panel(c, vector.Width-40, 150+linePitch*float64(len(lines)), "SORRY", "press any key to close")
	for i, line := range lines {
		c.Text(middle, y-linePitch*float64(i), verbatim(centred(smallSize, 1)), line)
	}
	return c
}
