package kit

import (
	"log/slog"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/textfile"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit/stack"
	"github.com/quarter/quarter/input"
)

// Shell is what every screen may use: the ways to change screens, make a
// sound, say something and do slow work. It knows no particular screen or game.
type Shell struct {
	Stack    stack.Stack[Screen, Answer]
	Mixer    sound.Mixer
	Controls *controls.Controls
	Platform host.Platform
	Notices
	Tasks
	Log  *slog.Logger
	Warn func(line string) // for the terminal
}

// NewShell returns a shell with no screen yet.
func NewShell(platform host.Platform, log *slog.Logger, warn func(line string)) *Shell {
	return &Shell{
		Controls: controls.New(input.DefaultBindings(), nil), Platform: platform,
		Tasks: Tasks{done: make(chan func(), 8)}, Log: log, Warn: warn,
	}
}

// Opens returns what opens a screen, for a row.
func (s *Shell) Opens(screen func() Screen) func() {
	return func() { s.Stack.Push(screen()) }
}

// Ask opens a screen. If it answers, then is called.
func (s *Shell) Ask(question Screen, then func(Answer)) {
	if top, ok := s.Stack.Top(); ok {
		top.base().asked = then
	}
	s.Stack.Push(question)
}

// Complain tells of a problem on the screen, in the log and on the terminal.
func (s *Shell) Complain(err error) {
	line := textfile.OneLine(err.Error())
	s.Say(line)
	s.Log.Warn("problem", "error", line)
	s.Warn(line)
}

// CopyLink puts a link on the clipboard, and says whether that worked.
func (s *Shell) CopyLink(link string) (copied bool) {
	if copied = s.Platform.Copy(link); copied {
		s.Say("The link has been copied.")
	} else {
		s.Say("The link could not be copied.")
	}
	return copied
}

// Hear passes the events of a game's last tick to the sound and the log.
func (s *Shell) Hear(source session.Source) {
	g, mix := source.View()
	s.Mixer.Hear(g.Sounds, mix.Events())
	report.Log(s.Log, mix)
}
