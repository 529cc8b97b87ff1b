package screens

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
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
