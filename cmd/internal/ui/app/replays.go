package app

import (
	"errors"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/space/game"
)

// replayFiles is where records are read from.
type replayFiles interface {
	// Replay may be slow, so it belongs in a task.
	Replay(keep.Name) (*replay.Replay, error)
	Path(keep.Name) string
}

// replays opens the viewer on stored games.
type replays struct {
	shell
	games    []game.Game
	files    replayFiles
	takeOver func(from *base, tape *session.Tape)
	sharing  *sharing
}

type tapeOpener func([]game.Game, *replay.Replay) (*session.Tape, error)

var errNoReplay = errors.New("that game was kept without its replay")

// open returns the task of reading a game's record, and then using it or saying why not.
func (r *replays) open(e *keep.Entry, open tapeOpener, use func(*session.Tape)) task {
	return func() func() {
		if !e.Verified() {
			return func() { r.complain(errNoReplay) }
		}
		stored, err := r.files.Replay(e.Record)
		if err != nil {
			return func() { r.complain(err) }
		}
		return r.tapeOf(r.files.Path(e.Record), stored, open, use)()
	}
}

// tapeOf is open for a game that has been read.
func (r *replays) tapeOf(path string, read *replay.Replay, open tapeOpener, use func(*session.Tape)) task {
	return func() func() {
		tape, err := open(r.games, read)
		if err != nil {
			return func() { r.complain(textfile.WithPath(path, err)) }
		}
		return func() { use(tape) }
	}
}

func (r *replays) view(tape *session.Tape) {
	r.stack.Push(newViewer(r.shell, tape, r.takeOver, r.sharing))
}

func (r *replays) watchStored(e *keep.Entry) { r.tasks.await(r.open(e, session.NewTape, r.view)) }

func (r *replays) watch(played *replay.Replay) {
	r.tapeOf("the replay", played, session.NewTape, r.view)()()
}
