package app

import (
	"fmt"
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
	launcher *launcher
	prefs    *preferences
}

func newPause(sh shell, l *launcher, prefs *preferences) *pause {
	p := &pause{newDialog(sh, "paused", "PAUSED"), l.keeper, l, prefs}
	p.hints = "{confirm} choose     {restart} start again     {back} resume"
	return p
}

func (p *pause) Enter() {
	s := p.keeper.Session()
	p.lines = linesOf(s.Game.Notes, s.Mix)
	items := []item{{label: "Resume", do: p.stack.Cancel}}
	if s.Out() {
		items = append(items, item{label: "End the game", about: "You are out. The score so far is kept.", do: func() {
			p.keeper.End()
			p.stack.Cancel()
		}})
	}
	if save := p.launcher.kept.Undo(s.ID); save != nil {
		items = append(items, item{label: "Undo restart", about: "Back to: " + p.words.summary(save.Header), do: func() { p.launcher.load(save) }})
	}
	items = append(items, item{label: "Retry this game", about: "From the start, with the same seed: " + fmt.Sprint(s.Stamp.Seed), do: p.launcher.retry})
	items = append(items, p.stageItems(s)...)
	if lines := linesOf(s.Game.Messages, s.Mix); len(lines) > 0 {
		items = append(items, item{label: "Messages", do: func() { p.open(newHistory(p.shell, lines)) }})
	}
	items = append(items,
		item{label: "Save game", do: func() { p.launcher.askToSave(&p.base) }},
		item{label: "Load game", do: func() { p.launcher.askToLoad(&p.base, s.ID) }},
		item{label: "Settings", do: func() { p.open(newSettings(p.shell, p.prefs, s.Game)) }},
		item{label: "Quit to title", do: func() { p.leave("Quit to the title?", p.launcher.leave) }},
	)
	p.set(p.withQuit(items, func() { p.leave("Quit?", p.quit) })...)
}

// linesOf asks a game for some text that it may not have.
func linesOf(ask func(*space.Mix) []string, mix *space.Mix) []string {
	if ask == nil {
		return nil
	}
	return ask(mix)
}

// leave asks first only if Continue would bring back another game than this one.
func (p *pause) leave(question string, leave func()) {
	s, next := p.keeper.Session(), p.launcher.kept.Continue()
	if next != nil && next.ID != s.ID && s.Ticks() > max(s.Given.Ticks, 1) && !s.OutOfShips() {
		p.confirm(question, "This game has earned nothing yet, so Continue keeps the one before.", leave)
		return
	}
	leave()
}

func (p *pause) stageItems(s *session.Session) []item {
	if !teaches(s.Game) {
		return nil
	}
	skip := item{label: "Skip this " + s.Game.Wave, about: "It is the last, so the real game is next.", do: func() {
		p.launcher.newGame(p.launcher.games[0], map[string]string{})
	}}
	if next, has := atStage(s, s.Mix.Status().Wave+1); has {
		skip.about, skip.do = "", func() { p.launcher.newGame(s.Game, next) }
	}
	return []item{skip, {label: "Choose a " + s.Game.Wave, do: func() { p.launcher.askOptions(&p.base, s.Game) }}}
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
