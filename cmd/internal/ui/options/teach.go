package options

import (
	"strconv"
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/prefs"
)

// teach has the player show which button of a gamepad is which.
type teach struct {
	kit.Base
	prefs  *prefs.Prefs
	lesson *controls.Lesson
}

func (o Options) newTeach() kit.Screen {
	return &teach{o.Screen("teach"), o.Prefs, controls.NewLesson(o.Prefs.Pads)}
}

func (t *teach) Page() kit.Page {
	ask, tip := "Press and let go of the button or direction for each.", "The first gamepad that you touch is the one that is taught."
	if len(t.prefs.Pads.Devices()) == 0 {
		ask = "Plug in a gamepad or a joystick."
	}
	if _, chosen := t.lesson.Pupil(); chosen {
		tip = "To skip one, press a button that you have already used."
	}
	fromPad := func(p controls.Press) bool { return p.Pad > 0 } // its buttons do not yet mean what they will
	page := kit.Page{
		Heading: "TEACH A GAMEPAD", Body: []kit.Block{kit.Text{Words: ask}}, Foot: []kit.Block{kit.Text{Words: tip, Size: kit.Small, Soft: true}},
		Start: t.lesson.Step(), List: strconv.Itoa(t.lesson.Step()), Captures: fromPad, Keys: fromPad,
		Actions: []kit.Action{{Key: "key.confirm", Label: "skip", Do: t.lesson.Skip}},
	}
	for i, step := range controls.LessonSteps {
		page.Rows = append(page.Rows, kit.Row{Label: step.Label, Value: t.lesson.Answer(i)})
	}
	return page
}

func (t *teach) Update(time.Duration) {
	before := t.lesson.Step()
	if t.lesson.Watch(); t.lesson.Step() > before {
		t.Mixer.Click(true)
	}
	if t.lesson.Done() {
		t.prefs.Teach(t.lesson.Mapping())
		t.Say("The gamepad is ready.")
		t.Stack.Cancel()
	}
}
