package kit_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"
	"github.com/quarter/quarter/cmd/internal/ui/touch"
	"github.com/quarter/quarter/input"
)

var phone = kit.Display{Width: 390, Height: 664, Touch: true}

// counter is a page of rows that note when they are done.
type counter struct {
	*kittest.Player
	page kit.Page
	done []string
}

func newCounter(t *testing.T, rows int, change func(*counter)) *counter {
	c := &counter{Player: kittest.New(t, host.Platform{Paste: func() string { return "pasted" }})}
	for i := range rows {
		label := strconv.Itoa(i)
		c.page.Rows = append(c.page.Rows, kit.Row{Label: label, Do: func() { c.done = append(c.done, label) }})
	}
	change(c)
	c.Open(c.Menu("counter", func() kit.Page { return c.page }))
	return c
}

func plain(*counter) {}

func (c *counter) centre(name string) (x, y float64) {
	return c.Place(&c.Elements[c.Find(name)]).Centre()
}

func (c *counter) clickAt(x, y float64) {
	c.Send(controls.Event{Kind: controls.PointerDown, X: x, Y: y}, controls.Event{Kind: controls.PointerUp, X: x, Y: y})
}

func (c *counter) want(done string) {
	c.T.Helper()
	if got := strings.Join(c.done, " "); got != done {
		c.T.Errorf("%q have been done, want %q", got, done)
	}
}

func TestKeysAndPadsChooseRows(t *testing.T) {
	for keys, want := range map[string]string{"enter": "0", "up enter": "2", "down space": "1", "pad:down pad:a pad:start": "1 1", "down down down enter": "0", "s w w space": "2"} {
		c := newCounter(t, 3, plain)
		if strings.HasPrefix(keys, "s ") {
			chosen := settings.Default()
			chosen.UsePreset(settings.Presets[2])
			c.Controls.Bind(chosen.Keys, nil)
		}
		c.Keys(keys)
		c.want(want)
	}
}

func TestAHeldDirectionOnAPadRepeats(t *testing.T) {
	c := newCounter(t, 30, plain)
	c.Send(controls.Event{Key: "pad down", Pad: 1})
	for range 60 {
		c.Send()
	}
	c.Send(controls.Event{Kind: controls.Up, Key: "pad down", Pad: 1})
	reached := c.Focus()
	if c.Play(nil, time.Second); reached < 6 || c.Focus() != reached {
		t.Errorf("a second took it to row %d, and letting go to %d", reached, c.Focus())
	}
}

func TestAClickCountsOnlyWhereItBeganAndAMoveSelects(t *testing.T) {
	c := newCounter(t, 3, plain)
	x, first := c.centre("0")
	_, last := c.centre("2")
	c.Send(controls.Event{Kind: controls.PointerDown, X: x, Y: first}, controls.Event{Kind: controls.PointerUp, X: x, Y: last})
	c.Send(controls.Event{Kind: controls.PointerMove, X: x, Y: last})
	c.Send(controls.Event{Kind: controls.Wheel, Notches: -1}) // at the end, it does not go round
	c.Keys("enter")
	c.want("2")
	c.clickAt(5, 5)
	c.WantScreen("title")
}

func TestTheSecondHalfOfADoubleClickDoesNothingOnTheNextScreen(t *testing.T) {
	c := newCounter(t, 3, plain)
	under := c.page
	c.page.Rows = slices.Clone(under.Rows)
	c.page.Rows[1].Do = c.Opens(func() kit.Screen { return c.Menu("next", func() kit.Page { return under }) })
	x, y := c.centre("1")
	c.clickAt(x, y)
	c.clickAt(x+2, y)
	c.want("")
	c.Play(nil, time.Second)
	c.clickAt(x, y)
	c.clickAt(x, y)
	c.want("1 1")
}

func TestTheGuardOutlastsMashingButNotPatientTapping(t *testing.T) {
	for gap, wanted := range map[time.Duration]bool{150 * time.Millisecond: false, 750 * time.Millisecond: true} {
		for _, press := range []func(*counter){func(c *counter) { c.Keys("pad:a") }, func(c *counter) { c.Use(phone); c.Tap("0") }} {
			c := newCounter(t, 3, func(c *counter) { c.page.Guarded = true })
			for range 10 {
				press(c)
				c.Play(nil, gap)
			}
			if len(c.done) > 0 != wanted || len(c.done) == 10 {
				t.Errorf("ten presses, %v apart, did %q", gap, c.done)
			}
		}
	}
}

func TestEveryRowOfALongListCanBeReached(t *testing.T) {
	for name, scroll := range map[string]func(*counter){
		"by its arrow": func(c *counter) { c.clickAt(c.centre("Scroll down")) },
		"by the wheel": func(c *counter) { c.Send(controls.Event{Kind: controls.Wheel, Notches: -2}) },
		"by keys":      func(c *counter) { c.Keys("down down") },
	} {
		c := newCounter(t, 41, plain)
		if c.Window.Holds(c.centre("40")) {
			t.Fatal("the list is not long")
		}
		for range 20 {
			scroll(c)
		}
		if c.clickAt(c.centre("40")); !slices.Equal(c.done, []string{"40"}) {
			t.Errorf("%s: %q have been done", name, c.done)
		}
	}
}

func TestTheFocusStaysOnItsRowAsOthersCome(t *testing.T) {
	c := newCounter(t, 3, plain)
	c.Keys("down")
	c.page.Rows = slices.Insert(c.page.Rows, 0, kit.Row{Label: "new"})
	c.Send()
	c.Keys("enter")
	c.want("1")
}

func TestAChoicesNameChangesNothingAndItsArrowsDo(t *testing.T) {
	for scale, want := range map[bool]int{true: 2, false: 0} {
		choice := &kit.Choice{Values: []string{"a", "b", "c"}, Scale: scale}
		choice.Choose = func(index int) { choice.Chosen = index }
		c := newCounter(t, 1, func(c *counter) { c.page.Rows[0] = kit.Row{Label: "size", Choice: choice} })
		c.clickAt(c.centre("size"))
		for range 3 {
			c.clickAt(c.centre("Next: size"))
		}
		if choice.Chosen != want {
			t.Errorf("on a scale: %v; it has come to %d", scale, choice.Chosen)
		}
	}
}

func TestAFingersFirstTapOnlyLooksAtARowThatShowsSomething(t *testing.T) {
	c := newCounter(t, 2, func(c *counter) {
		c.page.Frame = kit.Sheet
		for i, row := range c.page.Rows {
			c.page.Rows[i].Shows = func() []kit.Block { return []kit.Block{kit.Text{Words: "about " + row.Label}} }
		}
	})
	c.Use(phone)
	if c.Tap("1"); !c.Says("about 1") || c.Says("about 0") || len(c.done) > 0 {
		t.Errorf("%q have been done", c.done)
	}
	c.Tap("1")
	c.want("1")
}

func TestTextIsTypedPastedOrSpeltByPadOrMouse(t *testing.T) {
	for want, enter := range map[string]func(*counter){
		"qa":     func(c *counter) { c.Keys("q m backspace a") },
		"pasted": func(c *counter) { c.Send(controls.Event{Key: "v", Held: controls.Control}) },
		"ao":     func(c *counter) { c.Keys("pad:down pad:a pad:right pad:down pad:a") },
		"z":      func(c *counter) { c.clickAt(c.centre("z")); c.clickAt(c.centre("y")); c.clickAt(c.centre("Erase")) },
	} {
		entry := &kit.Entry{Label: "name", Letters: "abcdefghijklmnopqrstuvwxyz"}
		entry.Set = func(text string) { entry.Text = text }
		if enter(newCounter(t, 1, func(c *counter) { c.page.Entry = entry })); entry.Text != want {
			t.Errorf("it is %q, want %q", entry.Text, want)
		}
	}
}

func TestASliderIsDraggedEvenWhenThePointerStrays(t *testing.T) {
	var share float64
	var held bool
	c := newCounter(t, 0, func(c *counter) {
		c.page.Body = []kit.Block{kit.Slider{Name: "time", Slide: func(to float64, holds bool) { share, held = to, holds }}}
	})
	x, y := c.centre("time")
	c.Send(controls.Event{Kind: controls.PointerDown, X: x - 50, Y: y}, controls.Event{Kind: controls.PointerMove, X: x, Y: y + 300})
	dragged, wasHeld := share, held
	if c.Send(controls.Event{Kind: controls.PointerUp, X: x, Y: y + 300}); dragged != 0.5 || !wasHeld || held {
		t.Errorf("it was dragged to %v (held: %v), and is still held: %v", dragged, wasHeld, held)
	}
}

func TestTurningAPhoneRoundIsLikeLookingAway(t *testing.T) {
	aways := 0
	c := newCounter(t, 0, func(c *counter) {
		c.page.Keys = func(p controls.Press) bool { aways++; return p.Kind == controls.Away }
	})
	c.Use(phone)
	c.Resize(390, 600)
	c.Resize(844, 340)
	if c.Send(); aways != 1 {
		t.Errorf("the page has heard %d", aways)
	}
}

func TestAMouseCanPressTheTouchControls(t *testing.T) {
	var pressed []input.Key
	c := newCounter(t, 0, func(c *counter) {
		c.page = kit.Page{Frame: kit.Flight, Keys: func(p controls.Press) bool { pressed = append(pressed, p.Key); return true }}
	})
	c.Use(phone)
	pause := touch.Arrange(phone.Width, phone.Height).Buttons()[1]
	if c.clickAt(pause.Centre()); !slices.Equal(pressed, []input.Key{pause.Key, pause.Key}) {
		t.Errorf("it pressed %q", pressed)
	}
}
