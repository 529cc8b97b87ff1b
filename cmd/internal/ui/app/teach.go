package app

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// teach has the player show which button of a gamepad is which.
type teach struct {
	dialog
	prefs  *preferences
	lesson *controls.Lesson
}

func newTeach(sh shell, prefs *preferences) *teach {
	t := &teach{newDialog(sh, "teach", "TEACH A GAMEPAD"), prefs, controls.NewLesson(prefs.pads)}
	t.least, t.hints = 520, "{key.confirm} skips     {key.back} cancels"
	return t
}

// captures takes the pads' buttons, which do not yet mean what they will.
func (t *teach) captures(p controls.Press) bool { return p.Pad > 0 }

func (t *teach) press(p controls.Press) {
	switch {
	case p.Pad > 0:
	case backsOut(p):
		t.stack.Cancel()
	case chooses(p):
		t.lesson.Skip()
	}
}

func (t *teach) update(time.Duration) {
	t.lesson.Watch()
	if t.lesson.Step() > t.at {
		t.mixer.Click(true)
	}
	if t.lesson.Done() {
		t.prefs.teach(t.lesson.Mapping())
		t.notices.say("The gamepad is ready.")
		t.stack.Cancel()
	}
	t.Enter()
}

func (t *teach) Enter() {
	ask, about := "Press and let go of the button or direction for each.", ""
	if len(t.prefs.pads.Devices()) == 0 {
		ask = "Plug in a gamepad or a joystick."
	}
	if _, chosen := t.lesson.Pupil(); chosen {
		about = "To skip one, press a button that you have already used."
	}
	var items []item
	for i, step := range controls.LessonSteps {
		items = append(items, item{label: step.Label, value: t.lesson.Answer(i), about: about})
	}
	items[0].about = "The first gamepad that you touch is the one that is taught."
	t.lines, t.at = []string{ask}, t.lesson.Step()
	t.set(items...)
}

// unknownPad is the notice for a pad that the game cannot read.
func unknownPad(name string) string {
	return `The gamepad "` + name + `" is new to this game. Choose Settings, then Teach a gamepad.`
}
