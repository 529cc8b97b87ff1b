package stack

import (
	"strings"
	"testing"
)

// bench runs scripts such as "push b, pop yes" and notes what screens hear.
// A screen whose name is in capitals is opaque.
type bench struct {
	Stack[*fake, string]
	heard   []string
	replies map[string]string // a script to run on hearing something
}

type fake struct {
	*bench
	name string
}

func (f *fake) Name() string { return f.name }
func (f *fake) Opaque() bool { return f.name == strings.ToUpper(f.name) }
func (f *fake) Enter()       { f.hear("enter") }
func (f *fake) Exit()        { f.hear("exit") }
func (f *fake) Pause()       { f.hear("pause") }

func (f *fake) Resume(answer string, answered bool) {
	if !answered {
		answer += "none"
	}
	f.hear("resume(" + answer + ")")
}

func (f *fake) hear(what string) {
	f.heard = append(f.heard, f.name+"."+what)
	f.run(f.replies[f.name+"."+what])
}

func (b *bench) run(script string) {
	for step := range strings.SplitSeq(script, ", ") {
		verb, words, _ := strings.Cut(step, " ")
		var screens []*fake
		for name := range strings.FieldsSeq(words) {
			screens = append(screens, &fake{b, name})
		}
		switch verb {
		case "push":
			b.Push(screens[0])
		case "pop":
			b.Pop(words)
		case "cancel":
			b.Cancel()
		case "replace":
			b.Replace(screens[0])
		case "reset":
			b.Reset(screens...)
		}
	}
}

func newBench(screens string) *bench {
	b := &bench{}
	b.run("reset " + screens)
	b.Apply()
	b.heard = nil
	return b
}

func names(screens []*fake) string {
	var words []string
	for _, s := range screens {
		words = append(words, s.name)
	}
	return strings.Join(words, " ")
}

func TestChanges(t *testing.T) {
	for _, c := range []struct {
		name, before, script string
		replies              map[string]string
		after, heard         string
	}{
		{"push covers", "a", "push b", nil, "a b", "a.pause b.enter"},
		{"only the screen beneath gets the answer", "a b c", "pop yes", nil, "a b", "c.exit b.resume(yes)"},
		{"cancel is no answer", "a b", "cancel", nil, "a", "b.exit a.resume(none)"},
		{"an old answer is never seen again", "a b c", "pop yes, cancel", nil, "a", "c.exit b.resume(yes) b.exit a.resume(none)"},
		{"replace answers nobody", "a b", "replace c", nil, "a c", "b.exit c.enter"},
		{"reset answers nobody", "a b", "reset c d", nil, "c d", "b.exit a.exit c.enter c.pause d.enter"},
		{"reset with no screen empties", "a b", "reset", nil, "", "b.exit a.exit"},
		{"popping too often is harmless", "a", "pop x, pop y", nil, "", "a.exit"},
		{"changes happen in written order", "a", "push b, replace c, pop x", nil, "a", "a.pause b.enter b.exit c.enter c.exit a.resume(x)"},
		{"an answer may lead to the next question in the same frame", "a b", "pop slot",
			map[string]string{"a.resume(slot)": "push sure"}, "a sure", "b.exit a.resume(slot) a.pause sure.enter"},
		{"a change written during Apply waits its turn", "a", "push b, push c",
			map[string]string{"b.enter": "push d"}, "a b c d", "a.pause b.enter b.pause c.enter c.pause d.enter"},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBench(c.before)
			b.replies = c.replies
			if b.run(c.script); names(b.screens) != c.before || len(b.heard) > 0 || b.Empty() {
				t.Errorf("before Apply the stack is %q and has heard %q", names(b.screens), b.heard)
			}
			b.Apply()
			b.Apply() // finds nothing left to do
			if got := strings.Join(b.heard, " "); names(b.screens) != c.after || got != c.heard {
				t.Errorf("got %q hearing %q, want %q hearing %q", names(b.screens), got, c.after, c.heard)
			}
			if b.Empty() != (c.after == "") {
				t.Errorf("Empty is %v", b.Empty())
			}
		})
	}
}

func TestAWaitingPushCounts(t *testing.T) {
	b := newBench("")
	if b.run("push a"); b.Depth() != 0 || b.Empty() {
		t.Error("the stack overlooks a waiting push")
	}
	if b.Apply(); b.Depth() != 1 {
		t.Error("the stack overlooks a screen")
	}
}

func TestAnOpaqueScreenHidesThoseBeneath(t *testing.T) {
	for screens, want := range map[string]string{"A b c": "A b c", "A b C d": "C d", "A B": "B", "a b": "a b"} {
		if got := names(newBench(screens).Visible()); got != want {
			t.Errorf("of %q, %q are drawn, want %q", screens, got, want)
		}
	}
}
