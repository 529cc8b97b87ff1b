package screens

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/space/game"
)

func (b *base) askToLoad() {
	b.ask(newSlots(b.App, "Load which game?"), func(a answer) { b.load(store.Slots[a.index]) })
}

func (b *base) askToSave() {
	b.ask(newSlots(b.App, "Save in which slot?"), func(a answer) {
		slot := store.Slots[a.index]
		put := func() {
			save, err := b.session.Save()
			if err == nil {
				err = b.store.Put(slot, save)
			}
			if err != nil {
				b.complain(err)
				return
			}
			b.notices.say(fmt.Sprintf("Saved in slot %d", a.index+1))
		}
		if old, _ := b.store.Saved(slot); old != nil {
			b.confirm(fmt.Sprintf("Overwrite slot %d?", a.index+1), summary(old.Header), put)
		} else {
			put()
		}
	})
}

func (b *base) askToQuit(detail string) {
	b.confirm("Quit?", detail, func() { b.stack.Reset() })
}

// askOptions asks a game's questions, each from the last one's answer, and then starts it.
func (b *base) askOptions(g game.Game, questions []game.Option, chosen map[string]string) {
	if len(questions) == 0 {
		b.options[g.Name] = chosen
		b.newGame(g)
		return
	}
	option, profile := questions[0], b.store.Profile()
	selected := max(slices.IndexFunc(option.Choices, func(c game.Choice) bool {
		if option.Stages {
			return !profile.HasPassed(g.Name, c.Value)
		}
		return c.Value == b.options[g.Name][option.Name]
	}), 0)
	var choices []item
	for _, c := range option.Choices {
		it := item{label: cmp.Or(c.Label, c.Value)}
		if option.Stages && profile.HasPassed(g.Name, c.Value) {
			it.value = "done"
		}
		choices = append(choices, it)
	}
	b.ask(newChoice(b.App, cmp.Or(option.Question, option.Name), selected, choices), func(a answer) {
		chosen[option.Name] = option.Choices[a.index].Value
		b.askOptions(g, questions[1:], chosen)
	})
}

// stagesOf returns the option that lists a game's stages, if it has one.
func stagesOf(g game.Game) (game.Option, bool) {
	i := slices.IndexFunc(g.Options, func(o game.Option) bool { return o.Stages })
	if i < 0 {
		return game.Option{}, false
	}
	return g.Options[i], true
}
