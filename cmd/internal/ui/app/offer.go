package app

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space"
)

// Offered is a game from a file or a link.
type Offered struct {
	Name string // of its file
	Tape *session.Tape
}

// offer shows a game in the viewer, or asks first if there is something else to do with it.
// The question is still there after the viewer, or after a load that was given up.
func (l *launcher) offer(o Offered) {
	r := o.Tape.Replay
	l.keepIfSent(r)
	watch := item{label: "Watch it", about: "From its first tick. You can take over at any moment.", do: func() {
		o.Tape.Seek(1)
		l.replays.view(o.Tape)
	}}
	var d dialog
	switch {
	case r.Kind == replay.ASave && r.Phase == space.Playing:
		d = newDialog(l.shell, "choice", "Go on from this save?", textfile.OneLine(filepath.Base(o.Name)), l.words.summary(r.Header))
		d.set(item{label: "Go on from it", about: "The game will be marked as reloaded. The file stays as it is.", do: func() {
			l.loadFrom(o.Name, func() (*replay.Replay, error) { return r, nil }, l.goOnWithCopy)
		}}, watch)
	case r.Kind == replay.ALink && o.Tape.Game.Ghost != 0:
		d = newDialog(l.shell, "choice", "A game from "+cmp.Or(playersOf(r.Header), "a friend"), l.words.summary(r.Header))
		d.set(raceItem(func() { l.tasks.await(l.replays.tapeOf(o.Name, r, session.OpenTape, l.raceGhost)) }), watch)
	default:
		l.replays.view(o.Tape)
		return
	}
	d.quoting = true
	l.stack.Push(&d)
}

// keepIfSent puts a link's game among the recent ones, as of now, since a link is soon gone. A file is not.
func (l *launcher) keepIfSent(r *replay.Replay) {
	sent := *r
	sent.Own = replay.Own{}
	if r.Kind != replay.ALink || l.kept.Find(sent.Header) != nil {
		return
	}
	sent.Begun = r.Began()
	sent.Date = time.Now().UTC().Truncate(time.Second)
	sent.Own = replay.Own{Role: replay.Sent, Ended: true}
	l.store.Keep(&sent)
}

func raceItem(race func()) item {
	return item{label: "Race it", about: "The same game, with this run beside you as a ghost.", do: race}
}

func (l *launcher) raceGhost(ghost *session.Tape) {
	l.coins.pin(ghost)
	l.start(ghost.Game, ghost.Replay.Coin)
	l.playing.countDown(takeOverCountdown)
	l.notices.say("Race the ghost. " + l.words.summary(ghost.Replay.Header))
}
