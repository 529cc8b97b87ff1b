//go:build js

package web

import "syscall/js"

// metronomeScript beats once a frame. A hidden tab's own timers fall to one a second or less, but a Worker's do not.
const metronomeScript = `setInterval(() => postMessage(0), 16)`

// metronome wakes a hidden tab that others are playing with.
type metronome struct {
	script js.Value // its address
	beat   js.Func
	worker js.Value // undefined while it is stopped
}

func newMetronome(wake func()) *metronome {
	blob := window.Get("Blob").New([]any{metronomeScript}, map[string]any{"type": "text/javascript"})
	return &metronome{script: window.Get("URL").Call("createObjectURL", blob), beat: callback(func(js.Value) { wake() })}
}

func (m *metronome) run(wanted bool) {
	switch running := m.worker.Truthy(); {
	case wanted && !running:
		m.worker = window.Get("Worker").New(m.script)
		m.worker.Set("onmessage", m.beat)
	case running && !wanted:
		m.worker.Call("terminate")
		m.worker = js.Undefined()
	}
}
