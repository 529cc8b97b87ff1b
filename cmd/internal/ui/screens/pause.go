package screens

import (
	"fmt"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
)

// pause is the menu over a stopped game.
type pause struct {
	dialog
	keeper   *keep.Keeper
	kept     records
	launcher *launcher
	prefs    *preferences
}

func newPause(sh shell, keeper *keep.Keeper, kept records, l *launcher, prefs *preferences) *pause {
	p := &pause{newDialog(sh, "paused", "PAUSED"), keeper, kept, l, prefs}
	p.hints = "{confirm} choose     {back} resume"
	return p
}

func (p *pause) Enter() {
	s := p.keeper.Session()
	p.lines = linesOf(s.Game.Notes, s.Mix)
	items := []item{{label: "Resume", do: p.stack.Cancel}}
	if p.keeper.Out() {
		items = append(items, item{label: "End the game", about: "You are out. The score so far is kept.", do: func() {
			p.keeper.End()
			p.stack.Cancel()
		}})
	}
	if save := p.keeper.Undoable(); save != nil {
		items = append(items, item{label: "Undo restart", about: "Back to: " + summary(save.Header), do: func() { p.launcher.load(keep.Undo) }})
	}
	items = append(items, item{label: "Retry this game", about: "From the start, with the same seed: " + fmt.Sprint(s.Stamp.Seed), do: p.launcher.retry})
	items = append(items, p.stageItems(s)...)
	if lines := linesOf(s.Game.Messages, s.Mix); len(lines) > 0 {
		items = append(items, item{label: "Messages", do: func() { p.open(newHistory(p.shell, lines)) }})
	}
	p.set(append(items,
		item{label: "Save game", do: func() { askToSave(&p.base, p.kept, p.keeper.SaveIn) }},
		item{label: "Load game", do: func() { askToLoad(&p.base, p.kept, p.launcher.load) }},
		item{label: "Settings", do: func() { p.open(newSettings(p.shell, p.prefs, s.Game)) }},
		item{label: "Quit to title", do: func() { p.confirm("Quit to the title?", p.fate(), p.launcher.leave) }},
		item{label: "Quit", do: func() { p.askToQuit(p.fate()) }},
	)...)
}

// linesOf asks a game for some text that it may not have.
func linesOf(ask func(*space.Mix) []string, mix *space.Mix) []string {
	if ask == nil {
		return nil
	}
	return ask(mix)
}

// fate tells what quitting would do to the game.
func (p *pause) fate() string {
	if p.keeper.Continues() {
		return "Continue, on the title, will bring this game back."
	}
	return "This game has earned nothing yet, so Continue stays as it is."
}

func (p *pause) stageItems(s *session.Session) (items []item) {
	stages, ok := s.Game.Stages()
	if !ok {
		return nil
	}
	if next := s.Mix.Status().Wave; next < len(stages.Choices) {
		items = append(items, item{label: "Skip this " + s.Game.Wave, do: func() {
			chosen := map[string]string{}
			maps.Copy(chosen, s.Stamp.Options)
			chosen[stages.Name] = stages.Choices[next].Value
			p.launcher.newGame(s.Game, chosen)
		}})
	}
	return append(items, item{label: "Choose a " + s.Game.Wave, do: func() { p.launcher.askOptions(&p.base, s.Game) }})
}

func (p *pause) press(k controls.Press) {
	if k.Kind == controls.Down && (k.Command == controls.Pause || k.Command == controls.Start) {
		p.stack.Cancel()
		return
	}
	p.dialog.press(k)
}

// newHistory returns the crawl's history as a still page.
func newHistory(sh shell, lines []string) *dialog {
	const room = 21 // lines
	if len(lines) > room {
		lines = slices.Concat(lines[:3], []string{"..."}, lines[len(lines)-room+4:])
	}
	d := newDialog(sh, "messages", "MESSAGES", lines...)
	d.hints = "{back} back"
	return &d
}
