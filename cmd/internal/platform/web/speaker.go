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

	stalledFeeds = int(2 * time.Second / feedEvery) // a clock that stands still for so many has stalled
)

// speaker queues short blocks of sound end to end. Unlike an AudioWorklet, that
// works on plain http too.
type speaker struct {
	mixer                *sound.Mixer
	context, destination js.Value // undefined until the first gesture
	running              bool     // the context is
	follower, feeder     js.Func
	feeding              js.Value // the page's timer, which costs less than one of Go's; undefined at rest
	next                 int      // the frame of the context's clock at which the queue ends
	clock                int      // the frame that it showed at the last feed
	stillFeeds           int      // how many feeds in a row have seen that frame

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
	on(document, "visibilitychange", func(event) {
		if !hidden() {
			s.resume()
		}
	})
	s.follower = callback(func(js.Value) { s.followState() })
	s.feeder = callback(func(js.Value) { s.feed() })
	return s
}

// start does what a browser allows only after a gesture.
func (s *speaker) start() {
	if s.context.Truthy() && s.broken() {
		s.closeContext()
	}
	if s.context.IsUndefined() && window.Get("AudioContext").Truthy() {
		s.openContext()
	}
	s.resume()
}

// broken reports whether only a new context is sure to sound. After a call or a locked
// screen, iOS may leave one interrupted for good, or running with a clock that stands still.
func (s *speaker) broken() bool {
	state := s.state()
	return state == "interrupted" || state == "closed" || s.stalled()
}

func (s *speaker) stalled() bool { return s.stillFeeds >= stalledFeeds }

func (s *speaker) state() string { return s.context.Get("state").String() }

func (s *speaker) followState() { s.running = s.state() == "running" }

func (s *speaker) openContext() {
	s.context = window.Get("AudioContext").New(map[string]any{"sampleRate": sound.Rate})
	s.context.Set("onstatechange", s.follower)
	s.destination = s.context.Get("destination")
	for i := range s.blocks {
		s.blocks[i] = s.context.Call("createBuffer", 2, blockFrames, sound.Rate)
	}
	s.next = 0
	s.stillFeeds = 0
	s.followState()
}

func (s *speaker) closeContext() {
	s.context.Set("onstatechange", nil)
	s.context.Call("close").Call("catch", ignore)
	s.context = js.Undefined()
}

func (s *speaker) resume() {
	if s.context.Truthy() && s.state() == "suspended" {
		s.context.Call("resume").Call("catch", ignore)
	}
}

// overrideSilentSwitch has iOS treat the sound as it does a video's. That also
// stops other apps' music, so it is not for a game that is muted.
func overrideSilentSwitch() {
	if session := navigator.Get("audioSession"); session.Truthy() {
		session.Set("type", "playback")
	}
}

// Rest is for loop.Speaker. The context runs on, since some browsers want a gesture to resume it.
func (s *speaker) Rest(rest bool) {
	switch feeding := s.feeding.Truthy(); {
	case rest && feeding:
		window.Call("clearInterval", s.feeding)
		s.feeding = js.Undefined()
	case !rest && !feeding:
		overrideSilentSwitch()
		s.feeding = window.Call("setInterval", s.feeder, feedEvery.Milliseconds())
	}
}

func (s *speaker) feed() {
	if s.running {
		s.readClock()
	}
	if !s.running || s.stalled() { // sounds run their course unheard, or they would all be waiting for the gesture
		_, _ = s.mixer.Read(bytesOf(s.mixed[:feedFrames])) // a mixer never fails
		return
	}
	if s.next < s.clock {
		s.next = s.clock + startFrames
	}
	for ; s.next < s.clock+aheadFrames; s.next += blockFrames {
		s.queue()
	}
}

func (s *speaker) readClock() {
	now := int(s.context.Get("currentTime").Float() * sound.Rate)
	if now == s.clock {
		s.stillFeeds++
		return
	}
	s.clock = now
	s.stillFeeds = 0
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
