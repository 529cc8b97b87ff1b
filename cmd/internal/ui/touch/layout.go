// Package touch is the controls for two thumbs in flight: where they lie beside
// the field, which keys the fingers are holding, and how they look. It knows no browser.
//
// Lengths are in points, of which a thumb covers about fifty, from the bottom
// left of the part of the screen that is clear of notches.
package touch

import (
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

// In points.
const (
	margin       = 8.0
	gap          = 6.0   // between neighbours
	smallHeight  = 44.0  // the least that a finger can be sure of
	leastSide    = 144.0 // beside the field, when the phone is sideways
	handWidth    = 220.0 // the most that a thumb sweeps
	handHeight   = 216.0
	leastHand    = 136.0
	roomForWords = 110.0 // under the field, before the hands get more than the least
	cornerWidth  = 76.0
)

// Button is one control.
type Button struct {
	vector.Rect
	Key input.Key
}

// Layout is a screen shared between the field and the controls.
type Layout struct {
	Field vector.Rect
	// Words is for the sentences that leave the field. They fill it from the bottom, and so lie on the field only if they must.
	Words vector.Rect

	left, right    vector.Rect // what each thumb reaches
	quarter, pause vector.Rect // out of the thumbs' way
}

// Arrange puts the controls on both sides of the field or under it, whichever leaves it larger.
func Arrange(width, height float64) (l Layout) {
	const shape = vector.Width / vector.Height
	corners := height - margin - smallHeight
	between := min(width-2*leastSide, height*shape)
	above := min(width, (corners-leastHand-3*margin)*shape)
	field := max(between, above, 1)
	var across, bottom, tall float64
	if between >= above {
		l.Field = rect((width-field)/2, (height-field/shape)/2, field, field/shape)
		l.Words = l.Field.Grown(-gap)
		l.Words.Bottom = margin
		across = l.Field.Left - 2*margin
		bottom = margin + max(corners-handHeight-3*margin, 0)/6
		tall = min(handHeight, corners-bottom-margin)
	} else {
		l.Field = rect((width-field)/2, corners-margin-field/shape, field, field/shape)
		across = width/2 - 2.5*margin
		tall = min(max(l.Field.Bottom-roomForWords-2*margin, leastHand), handHeight)
		bottom = margin + max(l.Field.Bottom-roomForWords-2*margin-tall, 0)/4
		l.Words = vector.Rect{Left: margin, Right: width - margin, Bottom: bottom + tall + margin, Top: l.Field.Top}
	}
	across = min(across, handWidth)
	l.left, l.right = rect(margin, bottom, across, tall), rect(width-margin-across, bottom, across, tall)
	l.quarter = rect(margin, corners, cornerWidth, smallHeight)
	l.pause = rect(width-margin-cornerWidth, corners, cornerWidth, smallHeight)
	return l
}

// Buttons returns the controls.
func (l Layout) Buttons() []Button {
	left, right := halves(lower(l.left))
	query, history := halves(upper(l.left))
	thrust, fire := halves(lower(l.right))
	return []Button{
		{l.quarter, controls.TouchQuarter}, {l.pause, controls.TouchPause},
		{left, controls.TouchLeft}, {right, controls.TouchRight},
		{thrust, controls.TouchThrust}, {fire, controls.TouchFire}, {upper(l.right), controls.TouchFifth},
		{query, controls.TouchQuery}, {history, controls.TouchHistory},
	}
}

func rect(left, bottom, width, height float64) vector.Rect {
	return vector.Rect{Left: left, Bottom: bottom, Right: left + width, Top: bottom + height}
}

func halves(r vector.Rect) (left, right vector.Rect) {
	left, right = r, r
	x, _ := r.Centre()
	left.Right, right.Left = x-gap/2, x+gap/2
	return left, right
}

func upper(r vector.Rect) vector.Rect {
	r.Bottom = r.Top - smallHeight
	return r
}

// lower keeps well clear of upper, since a jump by mistake can cost a ship.
func lower(r vector.Rect) vector.Rect {
	r.Top = upper(r).Bottom - 3*gap
	return r
}
