// Package sound synthesises the game's sounds from a mix's events. It needs no
// sound device: a Mixer is only a reader of samples.
package sound

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// The samples are little-endian float32, left then right.
const (
	Rate      = 48_000
	FrameSize = 8 // bytes
)

const (
	panWidth    = 0.7   // so that nothing is in one ear only
	volumeGlide = 0.002 // of the way, each sample
	ceiling     = 0.95
)

// loopID tells one player's engine, or one size of siren, from the others.
type loopID struct {
	kind          space.EventKind
	player, value int
}

// Mixer is told of events by one goroutine and read by another.
type Mixer struct {
	mu           sync.Mutex
	voices       [40]voice
	volume, want float64
	started      uint32
}

// SetVolume sets the volume, from 0 to 1.
func (m *Mixer) SetVolume(volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.want = volume * volume // ears are not linear
}

// Hear plays one tick's events. Call it for every tick: a loop lasts only as
// long as its event keeps coming.
func (m *Mixer) Hear(sounds game.Sounds, events []space.Event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, e := range events {
		if e.Kind == space.CoinDropped {
			m.releaseLoops(true)
		}
		if choices := sounds[e.Kind]; len(choices) > 0 {
			m.play(choices[min(max(e.Value, 0), len(choices)-1)], e)
		}
	}
	m.releaseLoops(false)
}

// Hush stops the loops, for when the ticks stop.
func (m *Mixer) Hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.releaseLoops(true)
}

// Click is the sound of moving through a menu, or of choosing from it.
func (m *Mixer) Click(chosen bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := menuMove
	if chosen {
		s = menuChoose
	}
	m.play(s, space.Event{Pos: space.Centre()})
}

func (m *Mixer) releaseLoops(all bool) {
	for i := range m.voices {
		if v := &m.voices[i]; v.Seconds == 0 {
			v.hold--
			v.released = v.released || all || v.hold < 0
		}
	}
}

func (m *Mixer) play(s game.Sound, e space.Event) {
	if m.want == 0 {
		return
	}
	side := min(max(2*e.Pos.X.Pixels()/space.Width.Pixels()-1, -1), 1)
	right, left := math.Sincos((1 + side*panWidth) * math.Pi / 4)
	pan := [2]float64{left * math.Sqrt2, right * math.Sqrt2}
	for _, n := range s {
		id := loopID{}
		if n.Seconds == 0 {
			id = loopID{e.Kind, e.Player, e.Value}
		}
		v, running := m.voiceFor(id)
		if v == nil {
			return // with so much going on, one more sound will not be missed
		}
		if !running {
			m.started++
			*v = newVoice(n, pan, m.started*2654435761)
		}
		v.loop, v.hold, v.released, v.aim = id, game.HumTicks, false, pan
	}
}

// voiceFor returns the voice that is playing a loop, or else a free one.
func (m *Mixer) voiceFor(id loopID) (free *voice, running bool) {
	for i := range m.voices {
		if v := &m.voices[i]; !v.playing {
			free = v
		} else if v.loop == id && id != (loopID{}) {
			return v, true
		}
	}
	return free, false
}

// Silent reports whether nothing is playing.
func (m *Mixer) Silent() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.voices {
		if m.voices[i].playing {
			return false
		}
	}
	return true
}

// Read fills p with whole frames. It never ends, fails or allocates.
func (m *Mixer) Read(p []byte) (n int, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var room [len(m.voices)]*voice
	playing := room[:0]
	for i := range m.voices {
		if m.voices[i].playing {
			playing = append(playing, &m.voices[i])
		}
	}
	for ; n+FrameSize <= len(p); n += FrameSize {
		var left, right float64
		for _, v := range playing {
			l, r := v.next()
			left, right = left+l, right+r
		}
		m.volume += (m.want - m.volume) * volumeGlide
		binary.LittleEndian.PutUint32(p[n:], m.output(left))
		binary.LittleEndian.PutUint32(p[n+4:], m.output(right))
	}
	return n, nil
}

// output bends loud samples smoothly towards the ceiling, so that no pile of sounds can clip.
func (m *Mixer) output(x float64) uint32 {
	return math.Float32bits(float32(m.volume * ceiling * x / math.Sqrt(1+x*x)))
}
