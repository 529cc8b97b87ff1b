// Package speaker plays a mixer through the sound device, if there is one.
package speaker

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/quarter/quarter/cmd/internal/media/sound"
)

// queued is the size of both the device's buffer and the player's, which by
// default holds up to a second. Half this much stutters on a busy machine.
const queued = 40 * time.Millisecond

// Speaker never blocks its caller: opening a device can take long, or fail.
type Speaker struct {
	resting bool
	rest    chan bool
}

// Open starts to play the mixer. With no device it does nothing, quietly.
func Open(mixer *sound.Mixer) *Speaker {
	s := &Speaker{rest: make(chan bool, 1)}
	go s.play(mixer)
	return s
}

// openDevice returns nil if there is none.
func openDevice() *oto.Context {
	defer hushLibraries()()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: queued,
	})
	if err != nil {
		return nil
	}
	if <-ready; device.Err() != nil { // a missing device shows only now
		return nil
	}
	return device
}

func (s *Speaker) play(mixer *sound.Mixer) {
	device := openDevice()
	if device == nil {
		return
	}
	player := device.NewPlayer(mixer)
	player.SetBufferSize(int(queued*sound.Rate/time.Second) * sound.FrameSize)
	player.Play()
	for rest := range s.rest {
		change := device.Resume
		if rest {
			change = device.Suspend
		}
		if change() != nil {
			break
		}
	}
	player.Pause() // and until here, the collector must leave it alone
}

// Rest stops or restarts the stream. Even silence costs processor time.
func (s *Speaker) Rest(rest bool) {
	if rest == s.resting {
		return
	}
	select {
	case s.rest <- rest:
		s.resting = rest
	default: // busy, or there is no device; the next frame asks again
	}
}
