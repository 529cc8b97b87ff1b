package screens

import (
	"fmt"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// pause is the menu over a stopped game.
type pause struct{ dialog }

func newPause(a *App) *pause {
	p := &pause{newDialog(a, "paused", "PAUSED")}
	p.hints = "{confirm} choose     {back} resume"
	return p
}

func (p *pause) Enter() {
	items := []item{{label: "Resume", do: p.stack.Cancel}}
	if kept, _ := p.store.Saved(store.Kept); kept != nil && kept.ID != p.session.ID {
		items = append(items, item{label: "Undo restart", about: "Back to: " + summary(kept.Header), do: func() { p.load(store.Kept) }})
	}
	items = append(items, item{label: "Retry this game", about: "From the start, with the same seed: " + fmt.Sprint(p.session.Stamp.Seed), do: p.retry})
	items = append(items, p.stageItems()...)
	if lines := p.session.Game.Messages(p.session.Mix); len(lines) > 0 {
		items = append(items, item{label: "Messages", do: func() { p.open(newHistory(p.App, lines)) }})
	}
	p.set(append(items,
		item{label: "Save game", do: p.askToSave},
		item{label: "Load game", do: p.askToLoad},
		item{label: "Settings", do: func() { p.open(newSettings(p.App)) }},
		item{label: "Quit to title", do: func() { p.confirm("Quit to the title?", p.fate(), p.leave) }},
		item{label: "Quit", do: func() { p.askToQuit(p.fate()) }},
	)...)
}

// fate tells what quitting would do to the game.
func (p *pause) fate() string {
	if p.session.Mix.Now() > p.inherited.ticks && p.store.Accepts(store.Continue, p.session.Replay(), p.scored()) {
		return "Continue, on the title, will bring this game back."
	}
	return "This game has earned nothing yet, so Continue stays as it is."
}

func (p *pause) stageItems() (items []item) {
	game := p.session.Game
	stages, ok := stagesOf(game)
	if !ok {
		return nil
	}
	if next := p.session.Mix.Status().Wave; next < len(stages.Choices) {
		items = append(items, item{label: "Skip this " + stages.Name, do: func() {
			chosen := map[string]string{}
			maps.Copy(chosen, p.session.Stamp.Options)
			chosen[stages.Name] = stages.Choices[next].Value
			p.askOptions(game, nil, chosen)
		}})
	}
	return append(items, item{label: "Choose a " + stages.Name, do: func() { p.askOptions(game, game.Options, map[string]string{}) }})
}

func (p *pause) press(k controls.Press) {
	if k.Kind == controls.Down && (k.Command == controls.Pause || k.Command == controls.Start) {
		p.stack.Cancel()
		return
	}
	p.dialog.press(k)
}

// newHistory returns the crawl's history as a still page.
func newHistory(a *App, lines []string) *dialog {
	const room = 21 // lines
	if len(lines) > room {
		lines = slices.Concat(lines[:3], []string{"..."}, lines[len(lines)-room+4:])
	}
	d := newDialog(a, "messages", "MESSAGES", lines...)
	d.hints = "{back} back"
	return &d
}
