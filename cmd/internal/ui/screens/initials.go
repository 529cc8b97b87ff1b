package screens

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// initials asks for three letters, and answers with them.
type initials struct {
	base
	letters []byte
	at      int  // the next letter; one past the end when all are typed
	picking bool // with the turn keys, so Enter moves on a letter
}

func newInitials(a *App) *initials {
	return &initials{base: base{App: a, name: "initials"}, letters: fmt.Appendf(nil, "%-3s", cmp.Or(a.store.Profile().Initials, "A"))}
}

// captures takes the keys that print, so that Q and M are letters here.
func (n *initials) captures(p controls.Press) bool {
	return p.Pad > 0 || n.controls.Layout().Prints(p.Key) != ""
}

// letter returns what p types, or 0. On a layout without Latin letters, keys
// type what is printed beside their own.
func (n *initials) letter(p controls.Press) byte {
	r := p.Rune
	if prints := n.controls.Layout().Prints(p.Key); p.Kind == controls.Down && prints != "" && unicode.IsLetter([]rune(prints)[0]) && !unicode.Is(unicode.Latin, []rune(prints)[0]) {
		r = rune(input.Layout(nil).Prints(p.Key)[0])
	}
	if r = unicode.ToUpper(r); r != 0 && strings.ContainsRune(store.Letters, r) {
		return byte(r)
	}
	return 0
}

func (n *initials) press(p controls.Press) {
	last := len(n.letters) - 1
	across, down := arrow(p)
	switch letter := n.letter(p); {
	case letter != 0:
		n.picking = false
		if n.at == 0 {
			copy(n.letters, "   ") // typing starts a new name
		}
		if n.at <= last {
			n.letters[n.at] = letter
			n.at++
		}
	case across+down != 0:
		n.at = min(n.at, last)
		i := strings.IndexByte(store.Letters, n.letters[n.at]) + across - down
		n.letters[n.at] = store.Letters[(i+len(store.Letters))%len(store.Letters)]
		n.picking = true
	case chooses(p) && p.Command == controls.Confirm && (n.picking || p.Pad > 0) && n.at < last:
		n.at++
	case chooses(p):
		n.stack.Pop(answer{text: cmp.Or(strings.TrimRight(string(n.letters), " "), "A")})
	case p.Kind == controls.Down && (p.Key == "backspace" || backsOut(p) && p.Pad > 0 && n.at > 0):
		n.at = max(n.at-1, 0)
		n.letters[n.at] = ' '
	case backsOut(p):
		n.stack.Cancel()
	default:
		return
	}
	n.Mixer.Click(false)
}

func (n *initials) draw(c *vector.Canvas) {
	y := panel(c, 620, 290, "YOUR INITIALS", "type, or pick with {menu.left} {menu.right}      {confirm} accept") - 80
	for i := range n.letters {
		x, bright := middle+float64(i-1)*84, faint
		if i == min(n.at, len(n.letters)-1) {
			bright = 1
		}
		c.Text(x, y, verbatim(centred(60, 1)), string(n.letters[i:i+1]))
		c.Line(x-28, y-18, x+28, y-18, space.PlainInk, bright)
	}
}
