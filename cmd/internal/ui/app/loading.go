package app

import (
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
)

// load goes on, paused, from an unfinished game or a slot.
func (l *launcher) load(e *keep.Entry) {
	read := func() (*replay.Replay, error) { return l.store.Replay(e.Record) }
	if e.Own.Slot > 0 {
		l.loadFrom(l.store.Path(e.Record), read, l.goOnWithCopy)
	} else {
		l.loadFrom(l.store.Path(e.Record), read, l.resume)
	}
}

func (l *launcher) loadFrom(path string, read func() (*replay.Replay, error), goOn func(*session.Session)) {
	l.tasks.await(func() func() {
		save, err := read()
		if err != nil {
			return func() { l.complain(err) }
		}
		s, err := session.Load(l.games, save)
		if err != nil {
			return func() { l.complain(textfile.WithPath(path, err)) }
		}
		return func() {
			goOn(s)
			l.pause()
		}
	})
}

// resume goes on with one of the player's own games. If it began in a room, the computer takes the other seat.
func (l *launcher) resume(s *session.Session) {
	l.goOn(s)
	l.keeper.Renew()
}

func (l *launcher) goOnWithCopy(s *session.Session) {
	s.Adopt(replay.Marks{Reloaded: true})
	l.goOn(s)
}

func (l *launcher) goOn(s *session.Session) {
	l.endGame()
	l.coins.unpin()
	l.local = session.NewLocal(l.games, s)
	l.keeper.Begin(l.local, replay.Played)
	l.act(flow.Load)
}

// takeOver goes on from a moment of a replay. That means leaving a room, so there it asks first.
func (l *launcher) takeOver(from *base, tape *session.Tape) {
	goOn := func() { l.goOn(tape.TakeOver()) }
	if v := l.together.visit; v != nil && v.connected() {
		from.confirm("Leave the room?", v.costOfLeaving(), goOn)
		return
	}
	goOn()
}
