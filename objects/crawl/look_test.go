package crawl

import (
	"strings"
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestTheCrawlKeepsToTheFootOfTheField(t *testing.T) {
	for _, c := range []struct {
		name, text string
		highest    float64
	}{
		{"a key hint", "{fire} fire", 42},
		{"a long speech", strings.Repeat("word ", 120), space.Height.Pixels() / 6},
	} {
		for _, calm := range []bool{false, true} {
			r, picture, top := spacetest.New(New(), Announce(Cues(c.text)...)), space.Picture{Calm: calm}, 0.0
			for range 1000 {
				r.Run(1)
				r.Draw(&picture)
				for _, l := range picture.Labels {
					top = max(top, l.At.Y+l.Size)
				}
			}
			if top == 0 || top > c.highest {
				t.Errorf("with reduced motion %v, %s reaches %.0f px", calm, c.name, top)
			}
		}
	}
}
