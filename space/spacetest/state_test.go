package spacetest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

type part struct{ wear int }

// gadget has a field of every shape. Its State makes the mistake that it is told to.
type gadget struct {
	space.Body
	mistake string
	on      bool
	debt    int8
	inner   struct{ pair [2]int }
	parts   []part
	spare   space.Blueprint
}

func (*gadget) Update(*space.Tick, *space.Transaction) {}

func (g *gadget) State(s space.State) {
	s.Text("mistake", &g.mistake)
	unless := func(mistake string, visit func()) {
		if !strings.HasPrefix(g.mistake, mistake) {
			visit()
		}
	}
	unless("flag", func() { s.Bool("on", &g.on) })
	unless("number", func() { space.Int(s, "debt", &g.debt, -9, 0) })
	unless("blueprint", func() { s.Blueprint("spare", &g.spare) })
	s.Count("first", &g.inner.pair[0])
	if strings.HasPrefix(g.mistake, "name") {
		s.Count("first", &g.inner.pair[1])
	} else {
		unless("nested", func() { s.Count("second", &g.inner.pair[1]) })
	}
	unless("list", func() {
		space.List(s, "parts", &g.parts, 3, func(p *part, s space.State) { unless("item", func() { s.Count("wear", &p.wear) }) })
	})
}

type tethered struct {
	gadget
	To *gadget
}

type stranger struct{ gadget }

func init() {
	space.Register[gadget]("gadget")
	space.Register[tethered]("tethered")
}

// complaints is a test that only notes its failures.
type complaints struct {
	testing.TB
	text string
}

func (c *complaints) Errorf(format string, args ...any) { c.text += fmt.Sprintf(format+"\n", args...) }

func TestCheckStateNamesWhatASaveWouldLose(t *testing.T) {
	for _, c := range []struct {
		object space.Object
		want   string
	}{
		{&gadget{}, ""},
		{&gadget{on: true, debt: -9, parts: []part{{1}, {2}}}, ""},
		{&gadget{mistake: "flag"}, "gadget.on "},
		{&gadget{mistake: "number"}, "gadget.debt "},
		{&gadget{mistake: "blueprint"}, "gadget.spare "},
		{&gadget{mistake: "nested"}, "gadget.inner.pair[1] "},
		{&gadget{mistake: "name"}, "gadget.inner.pair[0] "},
		{&gadget{mistake: "list"}, "gadget.parts[0].wear "},
		{&gadget{mistake: "item"}, "gadget.parts[0].wear "},
		{&tethered{}, "tethered.To is a ptr"},
		{&stranger{}, "not registered"},
	} {
		got := &complaints{TB: t}
		spacetest.CheckState(got, c.object)
		if !strings.Contains(got.text, c.want) || c.want == "" && got.text != "" {
			t.Errorf("%+v: got %q, want %q", c.object, got.text, c.want)
		}
	}
}
