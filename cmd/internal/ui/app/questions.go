package app

import "github.com/quarter/quarter/cmd/internal/ui/controls"

// newChoice returns the screen for any question with a list of answers. It
// answers with the index, and does not know who asked.
func newChoice(sh shell, question string, selected int, choices []item) *dialog {
	d := newDialog(sh, "choice", question)
	for i := range choices {
		choices[i].do = func() { sh.stack.Pop(answer{index: i}) }
	}
	d.at = selected
	d.set(choices...)
	return &d
}

// A confirm's answers. No comes first, so that a second press of Enter is harmless.
const (
	answerNo = iota
	answerYes
)

// confirm is the screen for any question of yes or no.
type confirm struct{ *dialog }

func newConfirm(sh shell, question, detail string) confirm {
	d := newChoice(sh, question, answerNo, []item{answerNo: {label: "No"}, answerYes: {label: "Yes"}})
	d.name = "confirm"
	if detail != "" {
		d.lines = []string{detail}
	}
	return confirm{d}
}

// press also takes y and n.
func (c confirm) press(p controls.Press) {
	switch across, _ := arrow(p); {
	case p.Kind == controls.Down && p.Prints == "y":
		c.stack.Pop(answer{index: answerYes})
	case p.Kind == controls.Down && p.Prints == "n":
		c.stack.Pop(answer{index: answerNo})
	case across != 0:
		c.moveTo(1 - c.at)
	default:
		c.dialog.press(p)
	}
}
