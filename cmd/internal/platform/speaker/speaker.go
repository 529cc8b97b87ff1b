// Package speaker plays a mixer through the sound device, whenever there is one.
package speaker

import (
	"io"
	"sync/atomic"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/sound"
)

const (
	checkEvery = 250 * time.Millisecond
	// A device that goes away says nothing: it only stops asking for samples.
	deadAfter   = time.Second
	searchEvery = time.Second
)

// Speaker never blocks its caller: opening a device can take long, or fail.
type Speaker struct {
	resting bool
	rest    chan bool
}

// Open starts to play the mixer. With no device it keeps looking for one, quietly.
func Open(mixer *sound.Mixer) *Speaker {
	s := &Speaker{rest: make(chan bool, 1)}
	p := &player{mixer: mixer, backends: backends}
	go p.run(s.rest)
	return s
}

// Rest stops or restarts the stream. Even silence costs processor time.
func (s *Speaker) Rest(rest bool) {
	if rest == s.resting {
		return
	}
	select {
	case s.rest <- rest:
		s.resting = rest
	default: // busy; the next frame asks again
	}
}

// player keeps a device playing, on a goroutine of its own.
type player struct {
	mixer    *sound.Mixer
	backends []backend
	device   *device // nil while there is none

	asked           atomic.Bool // for samples, since the last check
	alive, searched time.Time
}

func (p *player) run(rest <-chan bool) {
	for resting := false; ; {
		var check <-chan time.Time
		if !resting {
			p.check()
			check = time.After(checkEvery)
		}
		select {
		case <-check:
		case resting = <-rest:
			p.alive = time.Now()
			if p.device != nil && p.device.rest(resting) != nil {
				p.drop()
			}
		}
	}
}

func (p *player) check() {
	if p.asked.Swap(false) {
		p.alive = time.Now()
	}
	if p.device != nil && time.Since(p.alive) > deadAfter {
		p.drop()
	}
	if p.device != nil {
		return
	}
	// Sounds run their course unheard, or they would all be waiting for the next device.
	frames := int64(min(time.Since(p.alive), deadAfter) * sound.Rate / time.Second)
	_, _ = io.CopyN(io.Discard, p.mixer, frames*sound.FrameSize) // a mixer never fails
	if time.Since(p.searched) > searchEvery {
		p.search()
	}
	p.alive = time.Now()
}

// search opens the first back end that works, and from then on keeps to it.
// Going round a sound server that is restarting would take the card from it.
func (p *player) search() {
	p.searched = time.Now()
	for _, b := range p.backends {
		if d, err := openDevice(b, p.fill); err == nil {
			p.device, p.backends = d, []backend{b}
			return
		}
	}
}

func (p *player) fill(samples []byte) {
	p.asked.Store(true)
	_, _ = p.mixer.Read(samples) // a mixer never fails
}

func (p *player) drop() {
	go p.device.close() // a server that hangs can hold this up for ever
	p.device = nil
}
