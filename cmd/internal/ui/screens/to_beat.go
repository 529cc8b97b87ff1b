package screens

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
)

// toBeat is a table, with a line of text for each of its scores.
type toBeat struct {
	table store.Scores
	texts []string
}

func newToBeat(scores store.Scores) toBeat {
	t := toBeat{table: scores}
	for _, s := range scores {
		t.texts = append(t.texts, strings.TrimSpace("TO BEAT  "+s.Result()+"  "+s.Initials))
	}
	return t
}

// draw shows the next score above the player's, or the best time that is still within reach.
func (t toBeat) draw(c *vector.Canvas, s *session.Session) {
	text, score := "", s.Score()
	for i, entry := range t.table {
		if !entry.Timed && entry.Score >= score || entry.Timed && text == "" && entry.Ticks > s.Mix.Now() {
			text = t.texts[i]
		}
	}
	if text == "" && len(t.table) > 0 && !t.table[0].Timed {
		text = "NEW BEST"
	}
	c.Text(middle, 736, verbatim(centred(smallSize, soft)), text)
}
