package kit

import (
	"log/slog"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/textfile"
)

const maxNotices = 7

// Notices are the lines that tell of a problem or a deed.
type Notices struct{ said []notice }

type notice struct {
	text   string
	left   time.Duration
	logged bool
}

// Say shows text for about as long as it takes to read twice.
func (n *Notices) Say(text string) {
	text = textfile.OneLine(text)
	n.said = slices.DeleteFunc(n.said, func(old notice) bool { return old.text == text })
	n.said = append(n.said, notice{text: text, left: 1500*time.Millisecond + time.Duration(len(text))*80*time.Millisecond})
	n.said = n.said[max(len(n.said)-maxNotices, 0):]
}

// Said returns those that are showing, the oldest first.
func (n *Notices) Said() (texts []string) {
	for _, said := range n.said {
		texts = append(texts, said.text)
	}
	return texts
}

// age retires the old ones, and logs the new, so that a bug report has what the player was told.
func (n *Notices) age(dt time.Duration, log *slog.Logger) (changed bool) {
	for i := range n.said {
		said := &n.said[i]
		if !said.logged {
			log.Info("notice", "text", said.text)
		}
		said.left -= dt
		changed = changed || !said.logged || said.left <= 0
		said.logged = true
	}
	n.said = slices.DeleteFunc(n.said, func(old notice) bool { return old.left <= 0 })
	return changed
}
