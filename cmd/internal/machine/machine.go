// Package machine connects the screens to the window and runs the frame loop.
package machine

import (
	"fmt"
	"time"

	"github.com/quarter/quarter/cmd/internal/display"
	"github.com/quarter/quarter/cmd/internal/pace"
	"github.com/quarter/quarter/cmd/internal/screens"
)

// Run plays in a window until the player quits.
func Run(config screens.Config) error {
	err := display.Run(config.Name, 1024, func(w *display.Window) {
		app := screens.New(config, w.Layout())
		var limiter pace.Limiter
		for last, first := time.Now(), true; !w.Closing(); first = false {
			time.Sleep(limiter.Wait(time.Now(), 60))
			events, now := w.Poll(0), time.Now()
			w.Show(app.Frame(events, now.Sub(last)))
			w.Shape(app.Full, 1024)
			if last = now; first {
				config.Log.Info("first frame")
			}
		}
	})
	if err != nil {
		return fmt.Errorf("%w; %s sim plays without one", err, config.Name)
	}
	return nil
}
