// Package desktop connects the screens to the window and the speaker, and runs the frame loop.
package desktop

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/quarter/quarter/cmd/internal/platform/display"
	"github.com/quarter/quarter/cmd/internal/platform/speaker"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/screens"
)

const (
	idleWake     = 200 * time.Millisecond // to notice a signal, or retire a notice
	surveyEvery  = time.Second            // glfw does not tell when the layout or the monitor changes
	apologyLasts = 20 * time.Second
	soundLingers = 300 * time.Millisecond // for the queue to play out before the speaker rests
)

// Run plays in a window until the player quits, closes it, or sends a signal.
func Run(config screens.Config) (err error) {
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	app := screens.New(config)
	if failure := display.Run(strings.ToUpper(config.Name), app.Settings.WindowWidth, func(w *display.Window) {
		defer func() {
			if cause := recover(); cause != nil {
				err = app.Crashed(fmt.Sprint(cause), debug.Stack())
				apologise(signalled, w, app, err)
			}
		}()
		loop(signalled, w, app)
		err = app.Close()
	}); failure != nil {
		_ = app.Close() // the window is the greater problem
		return fmt.Errorf("%w; %s sim plays without one", failure, config.Name)
	}
	return err
}

// loop waits, polls, steps, draws and swaps, in that order, so that a key is
// as fresh as it can be when its frame is shown.
func loop(signalled context.Context, w *display.Window, app *screens.App) {
	var (
		limiter               pace.Limiter
		output                *speaker.Speaker
		surveyed, heard, last time.Time
		monitorRate           float64
	)
	app.Begin()
	for !app.Done() && !w.Closing() && signalled.Err() == nil {
		if time.Since(surveyed) > surveyEvery {
			surveyed, monitorRate = time.Now(), w.FrameRate()
			app.SetLayout(w.Layout())
		}
		time.Sleep(limiter.Wait(time.Now(), cmp.Or(float64(app.Settings.FrameRate), monitorRate)))
		idle, patience := app.Still() || w.Minimised(), time.Duration(0)
		if idle && output != nil {
			patience = idleWake
		}
		events, now := w.Poll(patience), time.Now()
		if output == nil {
			last = now
		}
		app.Frame(events, now.Sub(last))
		last = now
		w.Shape(app.Settings.Fullscreen, app.Settings.WindowWidth)
		w.Show(app.Draw())

		if output == nil { // only now, so that the picture need not wait for it
			app.Log.Info("first frame")
			output = speaker.Open(&app.Mixer)
		}
		if !app.Mixer.Silent() {
			heard = now
		}
		output.Rest((idle || app.Mute) && now.Sub(heard) > soundLingers)
	}
}

// apologise shows a crash in the window for a while. It ignores keys at first,
// since the player is probably still pressing them.
func apologise(signalled context.Context, w *display.Window, app *screens.App, err error) {
	defer func() { _ = recover() }() // drawing may be what crashed; the terminal still gets the line
	app.Mixer.Hush()
	picture := app.Apology(err)
	for start := time.Now(); time.Since(start) < apologyLasts && !w.Closing() && signalled.Err() == nil; {
		w.Show(picture)
		pressed := slices.ContainsFunc(w.Poll(idleWake), func(e controls.Event) bool { return e.Kind == controls.Down })
		if pressed && time.Since(start) > 2*time.Second {
			return
		}
	}
}
