package controls

import (
	"slices"
	"strings"
	"testing"
)

const guid = "03000000aa110000bb22000001010000"

// stranger is a pad at rest that no system knows. Its axes are a stick and two triggers, the second upside down.
func stranger() Device {
	return Device{ID: 2, GUID: guid, Name: "Odd,\nPad", Buttons: make([]bool, 8), Axes: []float32{0, 0, -1, 1}, Hats: []uint8{0}}
}

type touch func(*Device)

func button(i int) touch           { return func(d *Device) { d.Buttons[i] = true } }
func axis(i int, at float32) touch { return func(d *Device) { d.Axes[i] = at } }
func hat(bits uint8) touch         { return func(d *Device) { d.Hats[0] = bits } }

func touched(do touch) []Device {
	d := stranger()
	if do != nil {
		do(&d)
	}
	return []Device{d}
}

func linuxPads() *Pads {
	p := NewPads()
	p.system = "linux"
	return p
}

// tap returns the keys that go down for a touch, and fails if one stays down after it.
func tap(t *testing.T, p *Pads, do touch) string {
	t.Helper()
	downs, _ := p.Update(touched(do), nil)
	if ups, _ := p.Update(touched(nil), nil); len(ups) != len(downs) {
		t.Errorf("%v was followed by %v", downs, ups)
	}
	var keys []string
	for _, e := range downs {
		keys = append(keys, string(e.Key))
	}
	return strings.Join(keys, ",")
}

func TestMappingsInSDLsForm(t *testing.T) {
	for _, c := range []struct {
		name, text string
		do         touch
		want       string
	}{
		{"a button", guid + ",P,a:b3,platform:Linux,", button(3), "pad a"},
		{"a hat, held askew", guid + ",P,dpup:h0.1,dpleft:h0.8", hat(9), "pad left,pad up"},
		{"a stick", guid + ",P,leftx:a0", axis(0, -1), "pad left"},
		{"an inverted stick", guid + ",P,leftx:a0~", axis(0, -1), "pad right"},
		{"half an axis as a button", guid + ",P,dpup:-a1,dpdown:+a1", axis(1, 1), "pad down"},
		{"a button as half a stick", guid + ",P,-leftx:b0,+leftx:b1", button(0), "pad left"},
		{"a lone trigger", guid + ",P,righttrigger:a2", axis(2, 1), "pad trigger"},
		{"a button as a trigger", guid + ",P,lefttrigger:b6", button(6), "pad trigger"},
		{"controls that the pad lacks", guid + ",P,a:b0,b:b99,leftx:a9,dpup:h3.1,misc1:b7,x:", button(0), "pad a"},
		{"the last line wins", "# mine\n\n" + guid + ",P,a:b0\r\n" + strings.ToUpper(guid) + ",P,y:b0\n", button(0), "pad y"},
		{"another system's line", guid + ",P,a:b0,platform:Windows,\nxinput,X,a:b0", button(0), ""},
		{"a checksum in the GUID", "0300beef" + guid[8:] + ",P,a:b0", button(0), "pad a"},
		{"other firmware", guid[:24] + "09090000,P,a:b0", button(0), "pad a"},
		{"another product", guid[:16] + "cc33" + guid[20:] + ",P,a:b0", button(0), ""},
	} {
		pads := linuxPads()
		if err := pads.Learn(c.text); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
		if got := tap(t, pads, c.do); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAWrongMappingIsNamedAndCostsOnlyItself(t *testing.T) {
	for _, wrong := range []string{"hello", "0300,P,a:b0", guid, guid + ",P,a:q7"} {
		pads := linuxPads()
		err := pads.Learn("# mine\n" + wrong + "\n" + guid + ",P,y:b0")
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || tap(t, pads, button(0)) != "pad y" {
			t.Errorf("%q: %v", wrong, err)
		}
	}
}

func TestThrustEndsOnAPadThatLacksOneTrigger(t *testing.T) {
	pads := linuxPads()
	var kinds []Kind
	for _, right := range []float32{-1, 1, -1} {
		events, _ := pads.Update([]Device{{Standard: &Pad{Triggers: [2]float32{0, right}}}}, nil)
		for _, e := range events {
			kinds = append(kinds, e.Kind)
		}
	}
	if !slices.Equal(kinds, []Kind{Down, Up}) {
		t.Errorf("the events are %v", kinds)
	}
}

func TestAnUnknownPadIsNamedOnceEachTimeItIsPluggedIn(t *testing.T) {
	pads, sensor := linuxPads(), Device{ID: 1, Axes: []float32{0, 0, 1}}
	for i, step := range []struct {
		devices []Device
		named   int
	}{{[]Device{sensor, stranger()}, 1}, {[]Device{sensor, stranger()}, 0}, {nil, 0}, {touched(nil), 1}} {
		if _, unknown := pads.Update(step.devices, nil); len(unknown) != step.named {
			t.Errorf("step %d names %q", i, unknown)
		}
	}
}

func TestALessonLearnsEveryKindOfControl(t *testing.T) {
	pads := linuxPads()
	lesson := NewLesson(pads)
	show := func(do touch) {
		pads.Update(touched(do), nil)
		lesson.Watch()
	}
	show(button(7)) // it chose the lesson, and is still down
	show(nil)
	show(axis(0, 0.3)) // drift
	lesson.Skip()
	if lesson.Step() != 0 {
		t.Fatal("the lesson moved on by itself")
	}
	steps := []struct {
		do   touch
		want string
	}{
		{axis(0, -1), "pad left"}, {axis(0, 1), "pad right"}, {hat(1), "pad up"}, {hat(4), "pad down"},
		{button(0), "pad a"}, {axis(2, 1), "pad b"}, {axis(3, -1), "pad y"}, {button(7), "pad start"},
		{button(0), "pad a"}, {button(4), "pad lb"}, // a second use skips
	}
	for _, step := range steps {
		show(step.do)
		show(step.do)
		show(nil)
	}
	lesson.Skip()
	want := guid + ",Odd Pad,dpleft:-a0,dpright:+a0,dpup:h0.1,dpdown:h0.4,a:b0,b:a2,y:a3~,start:b7,leftshoulder:b4,platform:Linux,"
	if !lesson.Done() || lesson.Mapping() != want || pads.Learn(want) != nil {
		t.Fatalf("at step %d the mapping is %s", lesson.Step(), lesson.Mapping())
	}
	for _, step := range steps {
		if got := tap(t, pads, step.do); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
}

func TestUnpluggingThePupilStartsTheLessonAfresh(t *testing.T) {
	pads := linuxPads()
	lesson := NewLesson(pads)
	var steps []int
	for _, devices := range [][]Device{touched(nil), touched(button(1)), touched(nil), nil} {
		pads.Update(devices, nil)
		lesson.Watch()
		steps = append(steps, lesson.Step())
	}
	if !slices.Equal(steps, []int{0, 0, 1, 0}) {
		t.Errorf("the steps were %v", steps)
	}
}

func FuzzAWrongMappingCostsOnlyItself(f *testing.F) {
	f.Add(guid + ",Odd,a:b0,dpup:h0.1,-leftx:-a0,righttrigger:a3~,platform:Linux,\n# a remark\n" + guid + ",Odd,a:b999")
	f.Fuzz(func(t *testing.T, text string) {
		pads := linuxPads()
		_ = pads.Learn(text) // most are wrong
		pads.Update(touched(axis(0, -1)), nil)

		pads = linuxPads()
		_ = pads.Learn(text + "\n" + guid + ",Odd,start:b1")
		if _, unknown := pads.Update(touched(button(1)), nil); unknown != nil || !pads.known[0].Buttons[PadStart] {
			t.Error("the good line after it was not taken")
		}
	})
}
