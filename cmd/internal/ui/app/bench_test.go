package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/sprint"
)

// BenchmarkOpeningAListOfManyRecords gives the slowest frame, as a share of a
// sixtieth of a second, while each list is opened and gone through.
func BenchmarkOpeningAListOfManyRecords(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		f := &files.Memory{}
		for name, content := range storetest.Years(sprint.Game(), objects.QuarterGame(), count) {
			_ = f.Write(name, content)
		}
		d := launchIn(b, "", Config{Files: f})
		d.choose("Scores and saves")
		for _, label := range []string{"High scores", "Medals and records", "Recent games", "Load game"} {
			var slowest time.Duration
			for d.rows()[d.Focus()].Label != label {
				d.keys("down")
			}
			for key := range strings.FieldsSeq("enter right down right escape") {
				events := []controls.Event{{Key: input.Key(key)}, {Kind: controls.Up, Key: input.Key(key)}}
				for range 15 {
					start := time.Now()
					d.Frame(events, frame)
					d.Draw()
					slowest, events = max(slowest, time.Since(start)), nil
					time.Sleep(frame)
				}
			}
			b.ReportMetric(float64(slowest)/float64(frame), fmt.Sprint(strings.Fields(label)[0], "-", count))
		}
	}
}

// BenchmarkAMenusFrame is the work of a frame on each, while nothing is pressed.
func BenchmarkAMenusFrame(b *testing.B) {
	for _, path := range [][]string{nil, {"Settings"}, {"Games"}, {"Medals and records"}} {
		b.Run(strings.Join(path, ""), func(b *testing.B) {
			d := launchIn(b, "", Config{Files: &files.Memory{}})
			d.choose(path...)
			for b.Loop() {
				d.Frame(nil, frame)
				d.Draw()
			}
		})
	}
}
