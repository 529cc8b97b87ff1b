package sound

import "math"

// note is the recipe for one sound, or one part of it.
type note struct {
	delay, seconds float64 // no seconds makes a loop, which lasts until it is released
	level          float64
	from, to       float64 // Hz, at the start and the end; no to keeps the pitch
	edge           float64 // from 0 for a sine, up to about 5 for nearly a square
	noise          bool    // noise below the pitch, instead of a tone
	wobble, depth  float64 // vibrato: Hz, and a share of the pitch
}

// Every change of level is a ramp, since a step is heard as a click.
const (
	attack   = 0.003 * Rate // samples
	release  = 0.025 * Rate
	panGlide = 0.002 // of the way, each sample
)

// voice is a note being played.
type voice struct {
	note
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

func newVoice(n note, pan [2]float64, seed uint32) voice {
	v := voice{note: n, playing: true, age: -int(n.delay * Rate), pitch: n.from, bend: 1, hiss: seed | 1, pan: pan, aim: pan}
	if n.to > 0 {
		v.bend = math.Pow(n.to/n.from, 1/(n.seconds*Rate))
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
	if v.seconds > 0 {
		fade = 1 - float64(v.age)/(v.seconds*Rate)
	}
	if v.playing = v.gain >= 0 && fade > 0; !v.playing || v.age <= 0 {
		return 0, 0
	}
	for i := range v.pan {
		v.pan[i] += (v.aim[i] - v.pan[i]) * panGlide
	}
	sample := v.wave() * v.level * v.gain * fade * fade
	return sample * v.pan[0], sample * v.pan[1]
}

func (v *voice) wave() float64 {
	v.pitch *= v.bend
	step := 2 * math.Pi * v.pitch / Rate
	if v.noise {
		v.hiss = v.hiss*1664525 + 1013904223
		v.low[0] += (float64(int32(v.hiss))/math.MaxInt32 - v.low[0]) * step
		v.low[1] += (v.low[0] - v.low[1]) * step
		return v.low[1] * 1.7 / math.Sqrt(step) // about as loud at any pitch
	}
	if v.depth > 0 {
		step *= 1 + v.depth*math.Sin(2*math.Pi*v.wobble*float64(v.age)/Rate)
	}
	v.phase += step
	sine := math.Sin(v.phase)
	return sine * (1 + v.edge) / (1 + v.edge*math.Abs(sine))
}
