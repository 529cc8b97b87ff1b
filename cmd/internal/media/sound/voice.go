package sound

import (
	"math"

	"github.com/quarter/quarter/space/game"
)

// Every change of level is a ramp, since a step is heard as a click.
const (
	attack   = 0.003 * Rate // samples
	release  = 0.025 * Rate
	panGlide = 0.002 // of the way, each sample
)

// voice is a note being played.
type voice struct {
	game.Note
	playing  bool
	released bool
	loop     loopID
	hold     int // ticks until a loop is released

	age         int // samples; negative during the delay
	gain        float64
	pitch, bend float64
	phase       float64
	low         [2]float64 // the noise filter's two stages
	hiss        uint32
	pan, aim    [2]float64 // the left and right gains, and where they are going
}

func newVoice(n game.Note, pan [2]float64, seed uint32) voice {
	v := voice{Note: n, playing: true, age: -int(n.Delay * Rate), pitch: n.From, bend: 1, hiss: seed | 1, pan: pan, aim: pan}
	if n.To > 0 {
		v.bend = math.Pow(n.To/n.From, 1/(n.Seconds*Rate))
	}
	return v
}

// next returns one sample for each ear.
func (v *voice) next() (left, right float64) {
	v.age++
	if v.released {
		v.gain -= 1 / release
	} else if v.age > 0 {
		v.gain = min(v.gain+1/attack, 1)
	}
	fade := 1.0
	if v.Seconds > 0 {
		fade = 1 - float64(v.age)/(v.Seconds*Rate)
	}
	if v.playing = v.gain >= 0 && fade > 0; !v.playing || v.age <= 0 {
		return 0, 0
	}
	for i := range v.pan {
		v.pan[i] += (v.aim[i] - v.pan[i]) * panGlide
	}
	sample := v.wave() * v.Level * v.gain * fade * fade
	return sample * v.pan[0], sample * v.pan[1]
}

func (v *voice) wave() float64 {
	v.pitch *= v.bend
	step := 2 * math.Pi * v.pitch / Rate
	if v.Noise {
		v.hiss = v.hiss*1664525 + 1013904223
		v.low[0] += (float64(int32(v.hiss))/math.MaxInt32 - v.low[0]) * step
		v.low[1] += (v.low[0] - v.low[1]) * step
		return v.low[1] * 1.7 / math.Sqrt(step) // about as loud at any pitch
	}
	if v.Depth > 0 {
		step *= 1 + v.Depth*math.Sin(2*math.Pi*v.Wobble*float64(v.age)/Rate)
	}
	v.phase += step
	sine := math.Sin(v.phase)
	return sine * (1 + v.Edge) / (1 + v.Edge*math.Abs(sine))
}
