package web

import (
	"math"

	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// The bits of a hat in a controls.Device.
const (
	hatUp = 1 << iota
	hatRight
	hatDown
	hatLeft
)

// hatPositions lie evenly along an axis, from -1 to 1.
var hatPositions = [...]uint8{
	hatUp, hatUp | hatRight, hatRight, hatDown | hatRight,
	hatDown, hatDown | hatLeft, hatLeft, hatUp | hatLeft,
}

// beyondAnyStick is a value that only a d-pad at rest exceeds: it shows 9/7 or 23/7.
const beyondAnyStick = 1.2

type padAxis struct {
	pad   string // its name
	index int
}

// hatAxes are the axes that have shown themselves to be d-pads. For a pad that
// it does not know, a browser may give the d-pad's eight ways as one axis.
type hatAxes map[padAxis]bool

// convert gives a pad a hat for each such axis. The axis stays, centred, so that the others keep their numbers.
func (h hatAxes) convert(pad *controls.Device) {
	for i, value := range pad.Axes {
		axis := padAxis{pad.Name, i}
		if value > beyondAnyStick {
			h[axis] = true
		}
		if h[axis] {
			pad.Hats = append(pad.Hats, hatAt(value))
			pad.Axes[i] = 0
		}
	}
}

func hatAt(value float32) uint8 {
	const last = len(hatPositions) - 1
	position := int(math.Round(float64(value+1) / 2 * float64(last)))
	if value == 0 || position < 0 || position > last { // 0 is what a pad shows before its first report
		return 0
	}
	return hatPositions[position]
}
