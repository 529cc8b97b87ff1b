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
	feedFrames  = blockFrames * 3 / 4
	feedEvery   = feedFrames * time.Second / sound.Rate
	aheadFrames = 3 * blockFrames // how much is queued: enough to outlast a few late frames
	startFrames = 256             // a block that starts at once would be too late for the device
)

// speaker queues short blocks of sound end to end. Unlike an AudioWorklet, that
// works on plain http too.
type speaker struct {
	mixer                *sound.Mixer
	context, destination js.Value // undefined until the first gesture
	running              bool     // the context is
	feeder               js.Func
	feeding              js.Value // the page's timer, which costs less than one of Go's; undefined at rest
	next                 int      // the frame of the context's clock at which the queue ends

	blocks [2 * aheadFrames / blockFrames]js.Value // used in turn, so each has been played before it is filled again
	turn   int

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
	s.feeder = callback(func(js.Value) { s.feed() })
	return s
}

// start does what a browser allows only after a gesture.
func (s *speaker) start() {
	if s.context.IsUndefined() && window.Get("AudioContext").Truthy() {
		s.context = window.Get("AudioContext").New(map[string]any{"sampleRate": sound.Rate})
		s.destination = s.context.Get("destination")
		for i := range s.blocks {
			s.blocks[i] = s.context.Call("createBuffer", 2, blockFrames, sound.Rate)
		}
		follow := func(event) { s.running = s.context.Get("state").String() == "running" }
		follow(js.Undefined())
		on(s.context, "statechange", follow)
	}
	if s.context.Truthy() && !s.running {
		s.context.Call("resume").Call("catch", ignore)
	}
}

// Rest is for loop.Speaker. The context runs on, since some browsers want a gesture to resume it.
func (s *speaker) Rest(rest bool) {
	switch feeding := s.feeding.Truthy(); {
	case rest && feeding:
		window.Call("clearInterval", s.feeding)
		s.feeding = js.Undefined()
	case !rest && !feeding:
		s.feeding = window.Call("setInterval", s.feeder, feedEvery.Milliseconds())
	}
}

func (s *speaker) feed() {
	if !s.running { // sounds run their course unheard, or they would all be waiting for the gesture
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
	s.turn = (s.turn + 1) % len(s.blocks)
	block := s.blocks[s.turn]
	for side := range 2 {
		for i := range s.mixed {
			s.channel[i] = s.mixed[i][side]
		}
		js.CopyBytesToJS(s.bytes, bytesOf(s.channel[:]))
		block.Call("copyToChannel", s.samples, side)
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", block)
	source.Call("connect", s.destination)
	source.Call("start", float64(s.next)/sound.Rate)
}
