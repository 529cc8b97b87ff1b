package screens

import (
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const (
	noticeColumns = 84
	maxNotices    = 7
)

// notices are the lines at the foot of the screen that tell of a problem or a
// deed. They may hold paths and text from files, so they are drawn verbatim.
type notices []notice

type notice struct {
	text  string
	lines []string
	left  time.Duration
}

// say shows text for about as long as it takes to read twice.
func (n *notices) say(text string) {
	text = textfile.OneLine(text)
	said := notice{text, wrap(text), 1500*time.Millisecond + time.Duration(len(text))*80*time.Millisecond}
	*n = append(slices.DeleteFunc(*n, func(old notice) bool { return old.text == text }), said)
	*n = (*n)[max(len(*n)-maxNotices, 0):]
}

// wrap breaks text into lines, at a space if there is one near the end: a path may have none.
func wrap(text string) (lines []string) {
	for rest := []rune(text); len(rest) > 0; {
		end := min(len(rest), noticeColumns)
		for at := end; end < len(rest) && at > noticeColumns/2; at-- {
			if rest[at] == ' ' {
				end = at
				break
			}
		}
		lines, rest = append(lines, strings.TrimSpace(string(rest[:end]))), rest[end:]
	}
	return lines
}

func (n *notices) update(dt time.Duration) {
	for i := range *n {
		(*n)[i].left -= dt
	}
	*n = slices.DeleteFunc(*n, func(old notice) bool { return old.left <= 0 })
}

// draw clears a strip behind each line, unless that could hide a ship in flight.
func (n notices) draw(c *vector.Canvas, inFlight bool) {
	style, y := verbatim(centred(smallSize, 1)), 18.0
	for _, said := range slices.Backward(n) {
		for _, line := range slices.Backward(said.lines) {
			if half := c.Measure(style, line)/2 + 16; !inFlight {
				c.Erase(vector.Rect{Left: middle - half, Right: middle + half, Bottom: y - 7, Top: y + 17})
			}
			c.Text(middle, y, style, line)
			y += 23
		}
	}
}
