package app

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
)

const longestEntry = 200 // bytes

// entry is a line to type or paste an address in, over a menu of what to do with it.
type entry struct {
	dialog
	prompt, text string
	problem      string
	clipboard    Clipboard // or nil
}

func newEntry(sh shell, name, heading, prompt, text string, clipboard Clipboard) *entry {
	return &entry{dialog: newDialog(sh, name, heading), prompt: prompt, text: text, clipboard: clipboard}
}

func (e *entry) offer(items ...item) {
	if e.clipboard != nil {
		items = append(items, item{label: "Paste", do: e.paste})
	}
	e.set(append(items, item{label: "Clear", do: func() { e.write("") }})...)
}

func (e *entry) paste() {
	text := cmp.Or(e.clipboard.Paste(), e.text)
	if room, err := protocol.ParseLink(text); err == nil { // while spaces still part it from the words round it
		text = room.String()
	}
	e.write(text)
	e.moveTo(0)
}

// write replaces the text. An address has only ASCII, and no spaces.
func (e *entry) write(text string) {
	text = strings.Map(func(r rune) rune {
		if r <= ' ' || r >= unicode.MaxASCII {
			return -1
		}
		return r
	}, text)
	e.text, e.problem = text[:min(len(text), longestEntry)], ""
}

// accepts reports whether there is no error, and shows one if there is.
func (e *entry) accepts(err error) bool {
	if err != nil {
		e.problem = err.Error()
	}
	return err == nil
}

// captures takes the keys that print, so that Q and M are letters here.
func (e *entry) captures(p controls.Press) bool { return p.Prints != "" }

func (e *entry) press(p controls.Press) {
	down := p.Kind == controls.Down || p.Kind == controls.Repeat
	switch {
	case p.Kind == controls.Typed:
		e.write(e.text + string(p.Rune))
	case down && p.Held&(controls.Control|controls.Super) != 0 && p.Means() == "v" && e.clipboard != nil:
		e.paste()
	case down && p.Means() == "backspace":
		e.write(e.text[:max(len(e.text)-1, 0)])
	case p.Prints == "" && !strings.HasPrefix(string(p.Key), "keypad") || p.Key == "keypadenter":
		e.dialog.press(p)
	}
}

func (e *entry) draw(c *vector.Canvas) {
	const width = 880.0
	y := panel(c, width+60, 300+rowPitch*float64(e.rows()), e.heading, e.hints)
	c.Text(middle, y, centred(bodySize, soft), e.prompt)
	c.Box(vector.Rect{Left: middle - width/2, Right: middle + width/2, Bottom: y - 76, Top: y - 22}, soft)
	c.Text(middle, y-58, inked(space.Player1Ink, within(width-40, verbatim(centred(20, 1)))), e.text+"_")
	c.Text(middle, y-104, inked(space.FireInk, within(width, verbatim(centred(smallSize, 1)))), e.problem)
	half := e.width(c) / 2
	e.menu.draw(c, middle-half+8, middle+half+8, y-146)
}
