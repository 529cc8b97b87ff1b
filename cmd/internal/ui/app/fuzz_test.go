package app

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/storage/files"
)

// A backup can bring in a stranger's medals and history. Each # in them is the
// figure, since changing bytes seldom makes a number that is near a limit.
func FuzzEverySheetOfTheRecordsStaysOnTheField(f *testing.F) {
	const medals = `{"quarter/five-figures":{"best":#},"quarter/marksman":{"best":1,"won":"2026-01-02T03:04:05Z"}}`
	for _, coin := range []string{"quarter", "sprint", "daily-voyage"} {
		run := fmt.Sprintf(`"date":"2026-01-02T03:04:05Z","table":%[1]q,"coin":%[1]q,"seed":"20260102","score":#,"ticks":#,"phase":"won","counts":{"fire":#}`, coin)
		for _, figure := range []int{3, math.MaxInt32, math.MinInt, math.MaxInt} {
			f.Add(medals, `{"id":"0000000000000001",`+run+`},{"id":"0000000000000002",`+run+`}`, figure)
		}
	}
	f.Fuzz(func(t *testing.T, medals, runs string, figure int) {
		memory := &files.Memory{}
		for name, text := range map[string]string{
			"medals.json":          `{"format":"quarter medals","version":1,"data":` + medals + `}`,
			"history/2026-01.json": `{"format":"quarter history","version":1,"data":[` + runs + `]}`,
		} {
			_ = memory.Write(name, []byte(strings.ReplaceAll(text, "#", fmt.Sprint(figure))))
		}
		d := launchIn(t, "", Config{Files: memory})
		d.store.Wait()
		d.choose("Medals and records")
		for range 4 {
			for range d.rows() {
				d.keys("down")
				for _, s := range d.canvas.Segments {
					if on := min(s.X0, s.X1, s.Y0, s.Y1) >= 0 && max(s.X0, s.X1) <= 1024 && max(s.Y0, s.Y1) <= 768; !on {
						t.Fatalf("row %d of %s draws %v", d.Focus(), d.Page().List, s)
					}
				}
			}
			d.keys("right")
		}
	})
}
