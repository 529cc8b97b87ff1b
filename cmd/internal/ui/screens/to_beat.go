package screens

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
)

// toBeat is a table, with a line of text for each of its scores.
type toBeat struct {
	table   keep.Table
	session *session.Session
	texts   []string
}

func newToBeat(scores keep.Table, played *session.Session) toBeat {
	t := toBeat{table: scores, session: played}
	for _, s := range scores {
		t.texts = append(t.texts, strings.TrimSpace("TO BEAT  "+s.Result()+"  "+s.Initials))
	}
	return t
}

// draw shows the next score above the player's, or the best time that is still within reach.
func (t toBeat) draw(c *vector.Canvas) {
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
		text = "NEW BEST"
	}
	c.Text(middle, 736, verbatim(centred(smallSize, soft)), text)
}
