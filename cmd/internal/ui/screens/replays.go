package screens

import (
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space/game"
)

// replayFiles is where replays are read from. Its methods may be slow, so they belong in a task.
type replayFiles interface {
	Replay(replay.Hex) (*replay.Replay, error)
	ReplayPath(replay.Hex) string
	Recent() ([]replay.Header, error)
}

// replays opens the viewer on stored games.
type replays struct {
	shell
	games    []game.Game
	files    replayFiles
	takeOver func(*session.Session)
	sharing  *sharing
}

type tapeOpener func([]game.Game, *replay.Replay) (*session.Tape, error)

// open returns the task of reading a game's replay, and then using it or saying why not.
func (r *replays) open(id replay.Hex, open tapeOpener, use func(*session.Tape)) task {
	return func() func() {
		stored, err := r.files.Replay(id)
		if err != nil {
			return func() { r.complain(err) }
		}
		tape, err := open(r.games, stored)
		if err != nil {
			return func() { r.complain(textfile.WithPath(r.files.ReplayPath(id), err)) }
		}
		return func() { use(tape) }
	}
}

func (r *replays) view(tape *session.Tape) {
	r.stack.Push(newViewer(r.shell, tape, r.takeOver, r.sharing))
}

func (r *replays) watchStored(id replay.Hex) { r.tasks.await(r.open(id, session.NewTape, r.view)) }

func (r *replays) watch(played *replay.Replay) {
	tape, err := session.NewTape(r.games, played)
	if err != nil {
		r.complain(err)
		return
	}
	r.view(tape)
}

// askToWatch offers the last games.
func (r *replays) askToWatch(from *base) {
	r.tasks.await(func() func() {
		games, err := r.files.Recent()
		switch {
		case err != nil:
			return func() { r.complain(err) }
		case len(games) == 0:
			return func() { r.notices.say("No games have been played yet.") }
		}
		var choices []item
		for _, h := range games {
			cells := r.words.cells(h)
			choices = append(choices, item{label: cells[0], cells: cells[1:], about: marksNote(h.Marks)})
		}
		return func() {
			from.ask(newChoice(r.shell, "Watch which game?", 0, choices), func(a answer) { r.watchStored(games[a.index].ID) })
		}
	})
}
