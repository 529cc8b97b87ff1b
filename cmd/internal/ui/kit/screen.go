package kit

import (
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/kit/stack"
)

// Answer is what a screen hands to the one that asked.
type Answer struct {
	Index int // of a choice
	Text  string
}

// Screen is one screen. It embeds a Base, which has all but its Page.
type Screen interface {
	stack.Screen[Answer]
	Page() Page
	// Update is called on every frame while the screen is on top.
	Update(time.Duration)
	// Scene draws what lies behind the pages, in the field's coordinates.
	Scene(*vector.Canvas)

	base() *Base
}

// Base is a screen that has no scene, and does nothing by itself.
type Base struct {
	*Shell
	Solid bool // it hides the screens beneath

	name   string
	asked  func(Answer) // what to do with the answer that is on its way
	cursor cursor
}

// Screen returns the base of a new screen. The name is for the log.
func (s *Shell) Screen(name string) Base { return Base{Shell: s, name: name} }

// Name is for Screen.
func (b *Base) Name() string { return b.name }

// Opaque is for Screen.
func (b *Base) Opaque() bool { return b.Solid }

// Enter is for Screen.
func (b *Base) Enter() {}

// Exit is for Screen.
func (b *Base) Exit() {}

// Pause is for Screen.
func (b *Base) Pause() {}

// Resume passes an answer to whoever asked for it.
func (b *Base) Resume(a Answer, answered bool) {
	asked := b.asked
	b.asked = nil
	if answered && asked != nil {
		asked(a)
	}
}

// Update is for Screen.
func (b *Base) Update(time.Duration) {}

// Scene is for Screen.
func (b *Base) Scene(*vector.Canvas) {}

func (b *Base) base() *Base { return b }

type menu struct {
	Base
	page func() Page
}

// Menu returns a screen that is only its page.
func (s *Shell) Menu(name string, page func() Page) Screen { return &menu{s.Screen(name), page} }

func (m *menu) Page() Page { return m.page() }
