// Package touch is the controls for two thumbs: where they lie beside the field,
// which keys the fingers are holding, and how they look. It knows no browser.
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
	margin      = 8.0
	gap         = 6.0   // between neighbours
	smallHeight = 44.0  // the least that a finger can be sure of
	leastSide   = 144.0 // beside the field, when the phone is sideways
	leastBelow  = 290.0 // under it, when upright
	handWidth   = 220.0 // the most that a thumb sweeps
	handHeight  = 216.0
	cornerWidth = 76.0
)

// Mode is what the controls are for just now.
type Mode struct {
	Flying bool   // or else they work the menus
	Fifth  string // the game's label for its fifth button
	More   bool   // the screen has a second action
}

// Button is one control.
type Button struct {
	vector.Rect
	Key input.Key
}

// Layout is a screen shared between the field and the controls.
type Layout struct {
	Field vector.Rect

	left, right    vector.Rect // what each thumb reaches
	quarter, pause vector.Rect // out of the thumbs' way
}

// Arrange puts the controls on both sides of the field or under it, whichever leaves it larger.
func Arrange(width, height float64) Layout {
	const shape = vector.Width / vector.Height
	between, above := min(width-2*leastSide, height*shape), min(width, (height-leastBelow)*shape)
	field := max(between, above, 1)
	var l Layout
	var across, bottom, corners float64
	if between >= above {
		l.Field = rect((width-field)/2, (height-field/shape)/2, field, field/shape)
		across, corners = l.Field.Left-2*margin, height-margin-smallHeight
		bottom = margin + max(corners-handHeight-3*margin, 0)/6
	} else {
		spare := height - leastBelow - field/shape
		l.Field = rect((width-field)/2, leastBelow+spare*0.6, field, field/shape)
		across, bottom = width/2-2.5*margin, margin+spare*0.15
		corners = l.Field.Bottom - margin - smallHeight
	}
	across, tall := min(across, handWidth), min(handHeight, corners-bottom-margin)
	l.left, l.right = rect(margin, bottom, across, tall), rect(width-margin-across, bottom, across, tall)
	l.quarter = rect(margin, corners, cornerWidth, smallHeight)
	l.pause = rect(width-margin-cornerWidth, corners, cornerWidth, smallHeight)
	return l
}

// Buttons appends the controls of a mode.
func (l Layout) Buttons(to []Button, m Mode) []Button {
	thrust, fire := halves(lower(l.right))
	to = append(to, Button{l.quarter, controls.TouchQuarter}, Button{l.pause, controls.TouchPause})
	if m.Flying {
		left, right := halves(lower(l.left))
		query, history := halves(upper(l.left))
		return append(to,
			Button{left, controls.TouchLeft}, Button{right, controls.TouchRight},
			Button{thrust, controls.TouchThrust}, Button{fire, controls.TouchFire}, Button{upper(l.right), controls.TouchFifth},
			Button{query, controls.TouchQuery}, Button{history, controls.TouchHistory})
	}
	left, right := halves(third(l.left, 1))
	to = append(to,
		Button{third(l.left, 2), controls.TouchMenuUp}, Button{third(l.left, 0), controls.TouchMenuDown},
		Button{left, controls.TouchMenuLeft}, Button{right, controls.TouchMenuRight},
		Button{thrust, controls.TouchBack}, Button{fire, controls.TouchConfirm})
	if m.More {
		to = append(to, Button{upper(l.right), controls.TouchMore})
	}
	return to
}

func rect(left, bottom, width, height float64) vector.Rect {
	return vector.Rect{Left: left, Bottom: bottom, Right: left + width, Top: bottom + height}
}

func centre(r vector.Rect) (x, y float64) { return (r.Left + r.Right) / 2, (r.Bottom + r.Top) / 2 }

func halves(r vector.Rect) (left, right vector.Rect) {
	left, right = r, r
	x, _ := centre(r)
	left.Right, right.Left = x-gap/2, x+gap/2
	return left, right
}

func upper(r vector.Rect) vector.Rect {
	r.Bottom = r.Top - smallHeight - gap
	return r
}

// lower keeps well clear of upper, since a jump by mistake can cost a ship.
func lower(r vector.Rect) vector.Rect {
	r.Top = upper(r).Bottom - 3*gap
	return r
}

// third returns one of three rows, from the bottom.
func third(r vector.Rect, row float64) vector.Rect {
	pitch := (r.Top - r.Bottom + gap) / 3
	return rect(r.Left, r.Bottom+row*pitch, r.Right-r.Left, pitch-gap)
}
