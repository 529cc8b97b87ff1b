package app

import (
	"log/slog"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space"
)

const (
	noticeColumns = 84
	maxNotices    = 7
	noticePitch   = 23  // px between lines
	viewerFoot    = 112 // px, for the viewer's timeline and key bar
)

// notices are the lines at the foot of the screen that tell of a problem or a
// deed. They may hold paths and text from files, so they are drawn verbatim.
type notices []notice

type notice struct {
	text   string
	lines  []string
	left   time.Duration
	logged bool
}

// say shows text for about as long as it takes to read twice.
func (n *notices) say(text string) {
	text = textfile.OneLine(text)
	said := notice{text: text, lines: space.Wrap(text, noticeColumns), left: 1500*time.Millisecond + time.Duration(len(text))*80*time.Millisecond}
	*n = append(slices.DeleteFunc(*n, func(old notice) bool { return old.text == text }), said)
	*n = (*n)[max(len(*n)-maxNotices, 0):]
}

// log writes down the new ones, so that a bug report has what the player was told.
func (n notices) log(log *slog.Logger) {
	for i := range n {
		if !n[i].logged {
			n[i].logged = true
			log.Info("notice", "text", n[i].text)
		}
	}
}

func (n *notices) update(dt time.Duration) {
	for i := range *n {
		(*n)[i].left -= dt
	}
	*n = slices.DeleteFunc(*n, func(old notice) bool { return old.left <= 0 })
}

// footOf returns how much of the bottom the screens take. The notices stand on
// that, and a game's crawl on them.
func footOf(visible []screen) float64 {
	for _, s := range visible {
		if _, ok := s.(*viewer); ok {
			return viewerFoot
		}
	}
	return 0
}

func (n notices) height() (px float64) {
	for _, said := range n {
		px += noticePitch * float64(len(said.lines))
	}
	return px
}

// draw clears a strip behind each line, unless that could hide a ship in flight.
func (n notices) draw(c *vector.Canvas, foot float64, inFlight bool) {
	style, y := verbatim(centred(smallSize, 1)), foot+12
	for _, said := range slices.Backward(n) {
		for _, line := range slices.Backward(said.lines) {
			if half := c.Measure(style, line)/2 + 16; !inFlight {
				c.Erase(vector.Rect{Left: middle - half, Right: middle + half, Bottom: y - 7, Top: y + 17})
			}
			c.Text(middle, y, style, line)
			y += noticePitch
		}
	}
}
