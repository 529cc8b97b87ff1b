//go:build js

package web

import (
	"cmp"
	"errors"
	"syscall/js"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
)

const (
	socketOpen = 1 // WebSocket.OPEN
	// mostQueued frames each way is minutes of play. Beyond it the connection is made again.
	mostQueued = 8192
)

// socket is a host.Conn over the browser's own WebSocket.
type socket struct {
	ws        js.Value
	listeners map[string]js.Func
	in, out   [][]byte // out waits for the connection
	err       error
}

func dial(address string) *socket {
	s := &socket{listeners: map[string]js.Func{}}
	if attempt(func() { s.ws = window.Get("WebSocket").New(address) }) != nil {
		s.err = errors.New("the browser refuses: a page that came by https can reach only an https server")
		return s
	}
	s.ws.Set("binaryType", "arraybuffer")
	s.listen("onopen", func(event) {
		for _, frame := range s.out {
			s.Send(frame)
		}
		s.out = nil
	})
	s.listen("onmessage", func(e event) { s.take(e.Get("data")) })
	s.listen("onclose", func(event) { s.fail(errors.New("nothing answers, or it is only a site, with no rooms")) })
	return s
}

func (s *socket) listen(name string, listener func(event)) {
	s.listeners[name] = callback(listener)
	s.ws.Set(name, s.listeners[name])
}

func (s *socket) take(data js.Value) {
	if data.Type() == js.TypeString {
		data = window.Get("TextEncoder").New().Call("encode", data)
	}
	bytes := window.Get("Uint8Array").New(data)
	if bytes.Length() > protocol.MaxMessage || len(s.in) >= mostQueued {
		s.fail(errors.New("it sends too much"))
		return
	}
	frame := make([]byte, bytes.Length())
	js.CopyBytesToGo(frame, bytes)
	s.in = append(s.in, frame)
}

func (s *socket) Send(frame []byte) {
	switch {
	case s.err != nil:
	case s.ws.Get("readyState").Int() == socketOpen:
		bytes := window.Get("Uint8Array").New(len(frame))
		js.CopyBytesToJS(bytes, frame)
		s.ws.Call("send", bytes)
	case len(s.out) < mostQueued:
		s.out = append(s.out, frame)
	}
}

func (s *socket) Receive() (frame []byte, _ error) {
	if len(s.in) == 0 {
		return nil, s.err
	}
	frame, s.in = s.in[0], s.in[1:]
	return frame, nil
}

// Close leaves the browser to send what it has been given.
func (s *socket) Close() { s.fail(errors.New("the connection has been closed")) }

func (s *socket) fail(why error) {
	if s.err == nil {
		s.ws.Call("close")
	}
	s.err = cmp.Or(s.err, why)
	for name, listener := range s.listeners {
		s.ws.Set(name, nil)
		listener.Release()
	}
	clear(s.listeners)
}
