package app

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit/stack"
)

// answer is what a screen hands to the one that asked.
type answer struct {
	index int // of the choice; for a confirm, yes or no
	text  string
}

type screen interface {
	stack.Screen[answer]
	// captures reports whether the screen takes a key that works everywhere else.
	captures(controls.Press) bool
	press(controls.Press)
	update(time.Duration)
	// draw also marks what can be pointed at, with Canvas.Mark; press then finds
	// it in Press.Spot. Menus, panels and drawHints mark their own.
	draw(*vector.Canvas)
	// still reports whether the screen changes only when a key is pressed.
	still() bool
	// inFlight reports whether a ship is being flown, which nothing may hide.
	inFlight() bool
}

// base is a transparent, still screen that does nothing but ask questions.
type base struct {
	shell
	name    string
	covered bool
	asked   func(answer) // what to do with the answer that is on its way
}

func (b *base) Name() string                 { return b.name }
func (b *base) Opaque() bool                 { return false }
func (b *base) Enter()                       {}
func (b *base) Exit()                        {}
func (b *base) Pause()                       { b.covered = true }
func (b *base) captures(controls.Press) bool { return false }
func (b *base) update(time.Duration)         {}
func (b *base) still() bool                  { return true }
func (b *base) inFlight() bool               { return false }

func (b *base) Resume(a answer, answered bool) {
	asked := b.asked
	b.covered, b.asked = false, nil
	if answered && asked != nil {
		asked(a)
	}
}

// ask opens a screen, unless it is open already. If it answers, then is called.
func (b *base) ask(question screen, then func(answer)) {
	if !b.stack.Contains(question.Name()) {
		b.asked = then
		b.stack.Push(question)
	}
}

// open is ask for a screen that gives no answer.
func (b *base) open(s screen) { b.ask(s, nil) }

// confirm asks a question, and calls yes if that is the answer.
func (b *base) confirm(question, detail string, yes func()) {
	b.ask(newConfirm(b.shell, question, detail), func(a answer) {
		if a.index == answerYes {
			yes()
		}
	})
}

// withQuit ends a menu with a row that quits, where there is a program to end.
func (b *base) withQuit(items []item, quit func()) []item {
	if b.inPage {
		return items
	}
	return append(items, item{label: "Quit", do: quit})
}

// quit ends the program.
func (b *base) quit() { b.stack.Reset() }
