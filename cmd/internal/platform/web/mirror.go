//go:build js

package web

import (
	"image"
	"math"
	"slices"
	"strings"
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// mirror lays a real element over each one that is drawn. They cannot be seen,
// but they take the clicks, the swipes and the typing, and a screen reader reads them.
type mirror struct {
	view    *kit.View
	picture *picture
	// The elements go before the window that scrolls, on the roll inside it, or after it.
	before, window, roll, after js.Value

	nodes []*node
	// What was last mirrored.
	version  int
	area     image.Rectangle
	top      kit.Screen
	frame    [2]box // the window's and the roll's
	focus    int
	scroll   float64
	said     []string
	focusing bool // the mirror itself is moving the focus
}

func newMirror(in *devices) *mirror {
	m := &mirror{
		view: in.cabinet.View, picture: in.picture,
		before: element("before"), window: element("window"), roll: element("roll"), after: element("after"),
	}
	m.listen(in)
	return m
}

// update is called after each frame.
func (m *mirror) update() {
	v := m.view
	if v.Version == m.version && m.picture.area == m.area {
		return
	}
	m.version, m.area = v.Version, m.picture.area
	turned := v.Top() != m.top
	if turned {
		m.top = v.Top()
		m.cut(0)
	}
	m.placeWindow()
	rebuilt := m.placeElements()
	if unit := m.picture.scale / m.picture.ratio; turned || math.Abs(v.Scroll()-m.scroll) >= 1 {
		m.scroll = v.Scroll()
		m.window.Set("scrollTop", m.scroll*unit)
	}
	if turned || v.Focus() != m.focus || rebuilt && document.Get("activeElement").Equal(document.Get("body")) {
		m.focus = v.Focus()
		m.moveFocus(turned)
	}
	m.announce(turned)
}

func (m *mirror) placeWindow() {
	v := m.view
	var frame [2]box
	if v.Overflow > 0 {
		roll := v.Window
		roll.Bottom -= v.Overflow
		frame = [2]box{m.picture.onStage(v.Window), m.picture.onStage(roll)}
	}
	if frame != m.frame {
		m.frame = frame
		m.window.Set("hidden", v.Overflow == 0)
		frame[0].put(m.window)
		box{0, 0, frame[1].width, frame[1].height}.put(m.roll)
	}
}

// placeElements keeps each node that is still of the right kind, and so the focus and the text that is being typed.
func (m *mirror) placeElements() (rebuilt bool) {
	parent := m.before
	for i := range m.view.Elements {
		e := &m.view.Elements[i]
		at := m.picture.onStage(e.Rect)
		if e.Scrolls {
			parent = m.roll
			at.left, at.top = at.left-m.frame[0].left, at.top-m.frame[0].top
		} else if parent.Equal(m.roll) {
			parent = m.after
		}
		if i < len(m.nodes) && (m.nodes[i].shown.Role != e.Role || !m.nodes[i].parent.Equal(parent)) {
			m.cut(i)
		}
		if i == len(m.nodes) {
			m.nodes, rebuilt = append(m.nodes, newNode(parent, i, e.Role)), true
		}
		m.nodes[i].show(e, at)
	}
	m.cut(len(m.view.Elements))
	return rebuilt
}

func (m *mirror) cut(length int) {
	for _, n := range m.nodes[length:] {
		n.remove()
	}
	m.nodes = m.nodes[:length]
}

// moveFocus follows the drawn one. For a finger it moves only to a new page's
// text field or heading, since a phone opens a choice as soon as it has the focus.
func (m *mirror) moveFocus(turned bool) {
	find := func(wanted func(kit.Element) bool) int { return slices.IndexFunc(m.view.Elements, wanted) }
	touch, i := m.view.Display().Touch, -1
	if m.focus == 0 {
		i = find(func(e kit.Element) bool { return e.Role == kit.Input })
	}
	if i < 0 && !touch {
		i = find(func(e kit.Element) bool { return e.Stop == m.focus })
	}
	if i < 0 {
		i = find(func(e kit.Element) bool { return e.Role == kit.Title })
	}
	if i < 0 || touch && !turned || element("sharing").Get("open").Bool() {
		return
	}
	m.focusing = true
	m.nodes[i].Call("focus", map[string]any{"preventScroll": true})
	m.focusing = false
}

// announce has a screen reader say what a new page is about, and each new notice.
func (m *mirror) announce(turned bool) {
	var news []string
	if turned {
		news = append(news, m.view.Page().Heading)
		for _, e := range m.view.Elements {
			if e.Stop >= 0 {
				break
			}
			if e.Role == kit.Paragraph {
				news = append(news, e.Name)
			}
		}
	}
	said := m.view.Said()
	for _, notice := range said {
		if !slices.Contains(m.said, notice) {
			news = append(news, notice)
		}
	}
	if m.said = said; len(news) > 0 {
		element("said").Set("textContent", strings.Join(news, "\n"))
	}
}
