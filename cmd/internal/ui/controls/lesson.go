package controls

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// LessonStep is one thing that a Lesson asks the player to press.
type LessonStep struct {
	Label string
	part  string // of a Pad, by SDL's name
}

// LessonSteps are in order of need, so that a pad with few buttons skips the last.
var LessonSteps = []LessonStep{
	{"Left", "dpleft"}, {"Right", "dpright"}, {"Up", "dpup"}, {"Down", "dpdown"},
	{"A: fire, confirm", "a"}, {"B: thrust, back", "b"}, {"Y: hyperspace", "y"}, {"Start: pause", "start"},
	{"Back: insert quarter", "back"}, {"LB: what is that?", "leftshoulder"}, {"RB: say again", "rightshoulder"},
}

// Lesson learns a pad from the player, who presses a control for each of
// LessonSteps. The first pad to be touched is the one that is taught.
type Lesson struct {
	pads    *Pads
	rest    map[int]Device // each device with nothing pressed, by ID
	pupil   *Device
	pressed control // and not yet let go
	answers []control
}

// NewLesson starts a lesson for whichever of the pads is touched.
func NewLesson(pads *Pads) *Lesson { return &Lesson{pads: pads, rest: map[int]Device{}} }

// Step returns the index of the step that is being asked for.
func (l *Lesson) Step() int { return len(l.answers) }

// Done reports whether every step has been answered or skipped.
func (l *Lesson) Done() bool { return l.Step() == len(LessonSteps) }

// Pupil returns the name of the pad that is being taught, if one has been touched.
func (l *Lesson) Pupil() (name string, ok bool) {
	if l.pupil == nil {
		return "", false
	}
	return l.pupil.Name, true
}

// Skip leaves a step without a control. It does nothing until a pad has been touched.
func (l *Lesson) Skip() {
	if l.pupil != nil && !l.Done() && l.pressed == (control{}) {
		l.answers = append(l.answers, control{})
	}
}

// Watch looks at the pads; call it after each of their updates. A step is
// answered when its control is let go, so that no press outlasts the lesson.
// A control that is already taken skips the step. Unplugging starts afresh.
func (l *Lesson) Watch() {
	devices := l.pads.Devices()
	if l.pupil != nil && !slices.ContainsFunc(devices, func(d Device) bool { return d.ID == l.pupil.ID }) {
		*l = *NewLesson(l.pads)
	}
	for i := range devices {
		if d := &devices[i]; !l.Done() && (l.pupil == nil || l.pupil.ID == d.ID) {
			l.watch(d)
		}
	}
}

func (l *Lesson) watch(d *Device) {
	rest, seen := l.rest[d.ID]
	if !seen || rest.GUID != d.GUID {
		rest = *d
		rest.Axes = slices.Clone(d.Axes)
	}
	if l.pressed == (control{}) {
		l.pressed = newlyPressed(&rest, d)
	} else if level, _ := l.pressed.level(d); level < stickRelease {
		if slices.Contains(l.answers, l.pressed) {
			l.pressed = control{}
		}
		l.answers, l.pressed = append(l.answers, l.pressed), control{}
	}
	if l.pressed != (control{}) {
		l.pupil = &Device{ID: d.ID, GUID: d.GUID, Name: d.Name}
	}
	// A button that was down already, such as the one that began the lesson, must come up first.
	rest.Buttons, rest.Hats = slices.Clone(d.Buttons), slices.Clone(d.Hats)
	l.rest[d.ID] = rest
}

// newlyPressed returns a control that is pressed now and was not at rest, or the zero control.
func newlyPressed(rest, now *Device) control {
	var all []control
	for i := range rest.Hats {
		for bits := uint8(1); bits <= 8; bits <<= 1 {
			all = append(all, control{kind: 'h', index: i, bits: bits})
		}
	}
	for i := range rest.Buttons {
		all = append(all, control{kind: 'b', index: i})
	}
	for i, at := range rest.Axes {
		if at < -stickPress || at > stickPress { // a trigger, which rests at one end
			all = append(all, control{kind: 'a', index: i, inverted: at > 0})
		} else {
			all = append(all, control{kind: 'a', index: i, half: "-"}, control{kind: 'a', index: i, half: "+"})
		}
	}
	for _, c := range all {
		before, _ := c.level(rest)
		if level, _ := c.level(now); level > stickPress && before <= stickPress {
			return c
		}
	}
	return control{}
}

var hatWays = map[uint8]string{1: "up", 2: "right", 4: "down", 8: "left"}

// Answer says in words what was pressed for a step, or "" if it is still to come.
func (l *Lesson) Answer(step int) string {
	if step >= l.Step() {
		return ""
	}
	switch c := l.answers[step]; c.kind {
	case 'b':
		return fmt.Sprintf("button %d", c.index)
	case 'h':
		return "hat " + hatWays[c.bits]
	case 'a':
		return fmt.Sprintf("axis %d%s", c.index, c.half)
	}
	return "none"
}

// Mapping returns what a lesson that is Done has learnt, as a line of SDL's.
func (l *Lesson) Mapping() string {
	name := strings.FieldsFunc(l.pupil.Name, func(r rune) bool { return r == ',' || r == ' ' || !unicode.IsPrint(r) })
	fields := []string{l.pupil.GUID, strings.Join(name, " ")}
	for i, c := range l.answers {
		if c != (control{}) {
			fields = append(fields, LessonSteps[i].part+":"+c.String())
		}
	}
	if platform := sdlPlatforms[l.pads.system]; platform != "" {
		fields = append(fields, "platform:"+platform)
	}
	return strings.Join(fields, ",") + ","
}
