package rollback

import (
	"slices"

	"github.com/quarter/quarter/space"
)

const (
	// A correction shrinks to this share of itself each tick, and is gone in about a fifth of a second.
	easeNumerator, easeDenominator = 3, 4
	furthestEased                  = 80 * space.Px // a longer one is a jump, and is shown as one
)

// easer hides corrections: a body that a rollback has moved is drawn where it
// was, and slides to where it is. A rewind keeps the objects themselves, so they are known by address.
type easer struct {
	was     map[*space.Body]pose
	offsets []offset
}

type pose struct {
	pos     space.Vec
	heading space.Angle
}

type offset struct {
	body *space.Body
	pos  space.Vec
	turn int8
}

func (e *easer) before(mix *space.Mix) {
	if e.was == nil {
		e.was = map[*space.Body]pose{}
	}
	e.shifted(func() {
		for _, o := range mix.Objects() {
			if b := space.BodyOf(o); b.Layer != 0 {
				e.was[b] = pose{b.Pos, b.Heading}
			}
		}
	})
}

func (e *easer) after(mix *space.Mix) {
	e.offsets = e.offsets[:0]
	for _, o := range mix.Objects() {
		b := space.BodyOf(o)
		was, seen := e.was[b]
		if off := b.Pos.To(was.pos); seen && was != (pose{b.Pos, b.Heading}) && off.Len() < furthestEased {
			e.offsets = append(e.offsets, offset{b, off, int8(was.heading - b.Heading)})
		}
	}
	clear(e.was)
}

func (e *easer) fade() {
	for i := range e.offsets {
		o := &e.offsets[i]
		o.pos, o.turn = o.pos.Scale(easeNumerator, easeDenominator), int8(int(o.turn)*easeNumerator/easeDenominator)
	}
	e.offsets = slices.DeleteFunc(e.offsets, func(o offset) bool { return o.turn == 0 && o.pos.Len() < space.Px/8 })
}

// shifted calls look with the bodies where they are to be seen, and then puts them back.
func (e *easer) shifted(look func()) {
	for _, o := range e.offsets {
		o.body.Pos, o.body.Heading = o.body.Pos.Add(o.pos), o.body.Heading+space.Angle(o.turn)
	}
	look()
	for _, o := range e.offsets {
		o.body.Pos, o.body.Heading = o.body.Pos.Sub(o.pos), o.body.Heading-space.Angle(o.turn)
	}
}

// Eased calls draw with the mix of View as it is to be seen. draw must not step it.
func (m *Match) Eased(draw func()) { m.easer.shifted(draw) }
