package app

import (
	"log/slog"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/kit/stack"
	"github.com/quarter/quarter/space/game"
)

// shell is what every screen may use: the ways to change screens, make a
// sound, say something, name a game, and do slow work.
type shell struct {
	stack   *stack.Stack[screen, answer]
	mixer   *sound.Mixer
	notices *notices
	tasks   *tasks
	log     *slog.Logger
	warn    func(line string)
	words   words
	inPage  bool // see Config
}

func newShell(log *slog.Logger, warn func(string), games []game.Game) shell {
	return shell{&stack.Stack[screen, answer]{}, &sound.Mixer{}, &notices{}, newTasks(), log, warn, words{games}, false}
}

// complain tells of a problem on the screen, in the log and on the terminal.
func (s shell) complain(err error) {
	line := textfile.OneLine(err.Error())
	s.notices.say(line)
	s.log.Warn("problem", "error", line)
	s.warn(line)
}

// hear passes the events of a game's last tick to the sound and the log.
func (s shell) hear(source session.Source) {
	g, mix := source.View()
	s.mixer.Hear(g.Sounds, mix.Events())
	report.Log(s.log, mix)
}
