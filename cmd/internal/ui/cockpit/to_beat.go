package cockpit

import (
	"math"
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/space"
)

const (
	toBeatY    = 736
	cheerTicks = 200 // of the moment for a new best score
)

// toBeat is a table, with a line of text for each of its scores.
type toBeat struct {
	table   keep.Table
	session *session.Session
	texts   []string
	best    bool // the player has passed every score
	cheer   int  // ticks left of the moment
}

func newToBeat(scores keep.Table, played *session.Session) toBeat {
	t := toBeat{table: scores, session: played}
	for _, s := range scores {
		t.texts = append(t.texts, strings.TrimSpace("TO BEAT  "+s.Result()+"  "+s.Initials))
	}
	t.best = t.leads() // a game that is continued has had its moment
	return t
}

func (t *toBeat) leads() bool {
	return len(t.table) > 0 && !t.table[0].Timed && t.session.Score() > t.table[0].Score
}

// follow is called after each tick, to catch the one on which the best score falls.
func (t *toBeat) follow() {
	t.cheer = max(t.cheer-1, 0)
	if !t.best && t.leads() {
		t.best, t.cheer = true, cheerTicks
	}
}

// draw shows the next score above the player's, or the best time that is still within reach.
func (t *toBeat) draw(c *vector.Canvas) {
	if len(t.table) == 0 {
		return
	}
	s := t.session
	text, score := "", s.Score()
	for i, entry := range t.table {
		if !entry.Timed && entry.Score >= score || entry.Timed && text == "" && entry.Ticks > s.Mix.Now() {
			text = t.texts[i]
		}
	}
	if text == "" && !t.table[0].Timed {
		t.drawBest(c)
		return
	}
	c.Text(middle, toBeatY, kit.Centred(kit.Large[kit.Small], kit.Soft), text)
}

// drawBest swells the words for a moment, and spreads wings of chevrons from them.
func (t *toBeat) drawBest(c *vector.Canvas) {
	const chevrons, gap, swollen = 8, 17, 24 // px
	age := float64(cheerTicks - t.cheer)
	strength := min(age/8, float64(t.cheer)/40, 1)
	small := kit.Large[kit.Small]
	style := kit.Centred(small+(swollen-small)*strength, 1)
	if c.Calm && t.cheer > 0 {
		style.Size, age = swollen, cheerTicks
	}
	style.Ink = space.PickupInk
	c.Text(middle, toBeatY, style, "NEW BEST")
	for i := range chevrons {
		out, y := 112+gap*float64(i), toBeatY+swollen/2.0
		bright := strength * min(max(age/3-float64(i), 0), 1) * (1 - float64(i)/chevrons)
		if !c.Calm {
			bright *= 0.8 + 0.2*math.Sin(float64(i)-age/6)
		}
		for _, side := range [...]float64{-1, 1} {
			c.Line(middle+side*out, y+9, middle+side*(out+9), y, space.FireInk, bright)
			c.Line(middle+side*out, y-9, middle+side*(out+9), y, space.FireInk, bright)
		}
	}
}
