//go:build js

package web

import (
	"syscall/js"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/sound"
	"github.com/quarter/quarter/cmd/internal/platform/loop"
)

const (
	blockFrames = 1024
	feedFrames  = blockFrames / 2
	feedEvery   = feedFrames * time.Second / sound.Rate
	aheadFrames = 3 * blockFrames // how much is queued: enough to outlast a few late frames
	startFrames = 256             // a block that starts at once would be too late for the device
)

// speaker queues short blocks of sound end to end. Unlike an AudioWorklet, that
// works on plain http too.
type speaker struct {
	mixer   *sound.Mixer
	context js.Value // undefined until the first gesture
	feeding *time.Ticker
	resting bool
	next    int // the frame of the context's clock at which the queue ends

	mixed          [blockFrames][2]float32
	channel        [blockFrames]float32
	bytes, samples js.Value // two views of what carries a channel across
}

func openSpeaker(mixer *sound.Mixer) loop.Speaker {
	s := &speaker{mixer: mixer, samples: window.Get("Float32Array").New(blockFrames)}
	s.bytes = window.Get("Uint8Array").New(s.samples.Get("buffer"))
	for _, gesture := range []string{"keydown", "pointerup", "touchend", "gamepadconnected"} {
		on(window, gesture, func(event) { s.start() })
	}
	s.feeding = time.NewTicker(feedEvery)
	go func() {
		for range s.feeding.C {
			s.feed()
		}
	}()
	return s
}

// start does what a browser allows only after a gesture.
func (s *speaker) start() {
	if s.context.IsUndefined() && window.Get("AudioContext").Truthy() {
		s.context = window.Get("AudioContext").New(map[string]any{"sampleRate": sound.Rate})
	}
	if s.context.Truthy() && !s.running() {
		s.context.Call("resume").Call("catch", ignore)
	}
}

func (s *speaker) running() bool {
	return s.context.Truthy() && s.context.Get("state").String() == "running"
}

// Rest is for loop.Speaker. The context runs on, since some browsers want a gesture to resume it.
func (s *speaker) Rest(rest bool) {
	if rest {
		s.feeding.Stop()
	} else if s.resting {
		s.feeding.Reset(feedEvery)
	}
	s.resting = rest
}

func (s *speaker) feed() {
	if !s.running() { // sounds run their course unheard, or they would all be waiting for the gesture
		_, _ = s.mixer.Read(bytesOf(s.mixed[:feedFrames])) // a mixer never fails
		return
	}
	now := int(s.context.Get("currentTime").Float() * sound.Rate)
	if s.next < now {
		s.next = now + startFrames
	}
	for ; s.next < now+aheadFrames; s.next += blockFrames {
		s.queue()
	}
}

func (s *speaker) queue() {
	_, _ = s.mixer.Read(bytesOf(s.mixed[:])) // a mixer never fails
	block := s.context.Call("createBuffer", 2, blockFrames, sound.Rate)
	for side := range 2 {
		for i := range s.mixed {
			s.channel[i] = s.mixed[i][side]
		}
		js.CopyBytesToJS(s.bytes, bytesOf(s.channel[:]))
		block.Call("copyToChannel", s.samples, side)
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", block)
	source.Call("connect", s.context.Get("destination"))
	source.Call("start", float64(s.next)/sound.Rate)
}
