package app

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

const (
	letterSpot = "letter" // its index is in replay.Letters
	eraseSpot  = "erase"
)

// initials asks for three letters, and answers with them.
type initials struct {
	base
	letters []byte
	at      int  // the next letter; one past the end when all are typed
	picking bool // with the turn keys, so Enter moves on a letter
}

func newInitials(sh shell, last string) *initials {
	return &initials{base: base{shell: sh, name: "initials"}, letters: fmt.Appendf(nil, "%-3s", cmp.Or(last, "A"))}
}

// captures takes the keys that print, so that Q and M are letters here.
func (n *initials) captures(p controls.Press) bool {
	return p.Pad > 0 || p.Prints != ""
}

// letter returns what p types, or 0. On a layout without Latin letters, keys
// type what is printed beside their own.
func (n *initials) letter(p controls.Press) byte {
	if p.ClickedOn(letterSpot) {
		return replay.Letters[p.Spot.Index]
	}
	r := p.Rune
	printed, _ := utf8.DecodeRuneInString(p.Prints)
	if p.Kind == controls.Down && unicode.IsLetter(printed) && !unicode.Is(unicode.Latin, printed) {
		r = rune(input.Layout(nil).Prints(p.Key)[0])
	}
	r = unicode.ToUpper(r)
	if r != 0 && strings.ContainsRune(replay.Letters, r) {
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
		i := strings.IndexByte(replay.Letters, n.letters[n.at]) + across - down
		n.letters[n.at] = replay.Letters[(i+len(replay.Letters))%len(replay.Letters)]
		n.picking = true
	case chooses(p) && p.Command == controls.Confirm && (n.picking && !p.Clicked || p.Pad > 0) && n.at < last:
		n.at++
	case chooses(p):
		n.stack.Pop(answer{text: cmp.Or(strings.TrimRight(string(n.letters), " "), "A")})
	case p.ClickedOn(eraseSpot), p.Kind == controls.Down && (p.Means() == "backspace" || backsOut(p) && p.Pad > 0 && n.at > 0):
		n.at = max(n.at-1, 0)
		n.letters[n.at] = ' '
	case backsOut(p):
		n.stack.Cancel()
	default:
		return
	}
	n.mixer.Click(false)
}

func (n *initials) draw(c *vector.Canvas) {
	y := panel(c, 720, 490, "YOUR INITIALS", "type, tap or pick with {menu.left} {menu.right}     {confirm} accept     {back} back") - 70
	drawLetters(c, y-50)
	for i := range n.letters {
		x, bright := middle+float64(i-1)*84, faint
		if i == min(n.at, len(n.letters)-1) {
			bright = 1
		}
		c.Text(x, y, verbatim(centred(60, 1)), string(n.letters[i:i+1]))
		c.Line(x-28, y-18, x+28, y-18, space.PlainInk, bright)
	}
}

// drawLetters draws a keyboard for the pointer, from top down.
func drawLetters(c *vector.Canvas, top float64) {
	const across, side = 13, 50.0
	key := func(at, wide int, text, spot string) {
		x, y := middle+side*(float64(at%across)-across/2.0), top-side*float64(at/across+1)
		room := vector.Rect{Left: x, Right: x + side*float64(wide), Bottom: y, Top: y + side}
		c.Text((room.Left+room.Right)/2, y+(side-itemSize)/2, verbatim(centred(itemSize, soft)), text)
		c.MarkButton(room, spot, at)
	}
	for i, letter := range strings.ReplaceAll(replay.Letters, " ", "_") {
		key(i, 1, string(letter), letterSpot)
	}
	key(len(replay.Letters), 2, "erase", eraseSpot)
}
