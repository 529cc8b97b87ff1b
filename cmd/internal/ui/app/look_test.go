package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// heights returns the lowest and the highest point of some segments.
func heights(segments []vector.Segment) (low, high float32) {
	low = float32(vector.Height)
	for _, s := range segments {
		low, high = min(low, s.Y0, s.Y1), max(high, s.Y0, s.Y1)
	}
	return low, high
}

// withoutStars keeps the segments that have a length, and lie wholly under a height.
func withoutStars(segments []vector.Segment, under float32) []vector.Segment {
	return slices.DeleteFunc(slices.Clone(segments), func(s vector.Segment) bool {
		return s.X0 == s.X1 && s.Y0 == s.Y1 || max(s.Y0, s.Y1) > under
	})
}

func TestNoticesCoverNeitherTheCrawlNorTheViewersBar(t *testing.T) {
	for name, open := range map[string]func() *driver{
		"the crawl": func() *driver { return launch(t, Config{Coin: "flight"}) },
		"the viewer's bar": func() *driver {
			d := launch(t, Config{})
			d.lose()
			d.wait(60)
			d.choose("Watch the replay")
			d.wantScreen("replay")
			return d
		},
	} {
		d := open()
		d.wait(90)
		*d.notices = nil
		before := len(d.Draw().Segments)
		d.notices.say(strings.Repeat("Something has gone wrong. ", 5))
		var alone vector.Canvas
		alone.Look = d.canvas.Look
		d.notices.draw(&alone, footOf(d.stack.Visible()), true)
		all := d.Draw().Segments
		rest := withoutStars(all[:len(all)-len(alone.Segments)], 250)
		low, high := heights(alone.Segments)
		if len(rest) < 20 || len(all)-len(alone.Segments) < before-10 {
			t.Errorf("%s: %d segments of %d are left, %d near the foot", name, len(all)-len(alone.Segments), before, len(rest))
		}
		for _, s := range rest {
			if max(s.Y0, s.Y1) > low && min(s.Y0, s.Y1) < high {
				t.Fatalf("%s: %+v is among the notices, from %v to %v", name, s, low, high)
			}
		}
	}
}

func TestPassingTheBestScoreHasOneMoment(t *testing.T) {
	d := launch(t, Config{})
	d.score()
	table := keep.Table{{Header: replay.Header{Score: d.session().Score()}}}
	beat := newToBeat(table, d.session())
	lines := func(t toBeat) int {
		c := vector.Canvas{Look: d.prefs.Look()}
		t.draw(&c)
		return len(c.Segments)
	}
	table[0].Score--
	plain := lines(newToBeat(table, d.session()))
	for tick := range 2 * cheerTicks {
		beat.follow()
		if cheering := lines(beat) > plain; cheering != (tick > 0 && tick < cheerTicks) {
			t.Fatalf("%d ticks on, cheering is %v", tick, cheering)
		}
	}
}
