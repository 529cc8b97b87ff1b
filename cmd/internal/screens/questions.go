package screens

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quarter/quarter/cmd/internal/controls"
	"github.com/quarter/quarter/cmd/internal/replay"
	"github.com/quarter/quarter/cmd/internal/store"
	"github.com/quarter/quarter/objects/catalog"
)

// newChoice returns the screen for any question with a list of answers. It
// answers with the index, and does not know who asked.
func newChoice(a *App, question string, selected int, choices []item) *dialog {
	d := newDialog(a, "choice", question)
	for i := range choices {
		choices[i].do = func() { a.stack.Pop(answer{index: i}) }
	}
	d.at = selected
	d.set(choices...)
	return &d
}

// A Confirm's answers. No comes first, so that a second press of Enter is harmless.
const (
	answerNo = iota
	answerYes
)

// confirm is the screen for any question of yes or no.
type confirm struct{ *dialog }

func newConfirm(a *App, question, detail string) confirm {
	d := newChoice(a, question, answerNo, []item{answerNo: {label: "No"}, answerYes: {label: "Yes"}})
	if d.name = "confirm"; detail != "" {
		d.lines = []string{detail}
	}
	return confirm{d}
}

// press also takes y and n.
func (c confirm) press(p controls.Press) {
	letter := c.controls.Layout().Prints(p.Key)
	switch across, _ := arrow(p); {
	case p.Kind == controls.Down && letter == "y":
		c.stack.Pop(answer{index: answerYes})
	case p.Kind == controls.Down && letter == "n":
		c.stack.Pop(answer{index: answerNo})
	case across != 0:
		c.moveTo(1 - c.at)
	default:
		c.dialog.press(p)
	}
}

// newSlots returns a Choice of the slots, which answers with an index into store.Slots.
func newSlots(a *App, question string) *dialog {
	var choices []item
	for i, slot := range store.Slots {
		it := item{label: fmt.Sprintf("Slot %d", i+1), value: "empty"}
		if save, spoiled := a.store.Saved(slot); save != nil {
			it.value, it.about = summary(save.Header), marksNote(save.Marks)
		} else if spoiled {
			it.value = "cannot be read"
		}
		choices = append(choices, it)
	}
	d := newChoice(a, question, 0, choices)
	d.name = "slots"
	return d
}

func marksNote(m replay.Marks) string {
	if m.Any() {
		return "* " + m.String()
	}
	return ""
}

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
func (b *base) askOptions(game catalog.Game, questions []catalog.Option, chosen map[string]string) {
	if len(questions) == 0 {
		b.options[game.Name] = chosen
		b.newGame(game)
		return
	}
	option, profile := questions[0], b.store.Profile()
	selected := max(slices.IndexFunc(option.Choices, func(c catalog.Choice) bool {
		if option.Stages {
			return !profile.HasPassed(game.Name, c.Value)
		}
		return c.Value == b.options[game.Name][option.Name]
	}), 0)
	var choices []item
	for _, c := range option.Choices {
		it := item{label: cmp.Or(c.Label, c.Value)}
		if option.Stages && profile.HasPassed(game.Name, c.Value) {
			it.value = "done"
		}
		choices = append(choices, it)
	}
	b.ask(newChoice(b.App, cmp.Or(option.Question, option.Name), selected, choices), func(a answer) {
		chosen[option.Name] = option.Choices[a.index].Value
		b.askOptions(game, questions[1:], chosen)
	})
}

// stagesOf returns the option that lists a game's stages, if it has one.
func stagesOf(game catalog.Game) (catalog.Option, bool) {
	i := slices.IndexFunc(game.Options, func(o catalog.Option) bool { return o.Stages })
	if i < 0 {
		return catalog.Option{}, false
	}
	return game.Options[i], true
}
