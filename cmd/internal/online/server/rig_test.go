package server

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/socket"
	"github.com/quarter/quarter/input"
)

const (
	anyPort  = "127.0.0.1:0"
	patience = 20 * time.Second // for what should take a moment
)

// start serves on loopback until the test ends.
func start(t testing.TB, config Config) (*Server, url.URL) {
	t.Helper()
	s, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := Listen(anyPort)
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() { served <- s.Serve(listener) }()
	t.Cleanup(func() {
		now, cancel := context.WithCancel(context.Background())
		cancel()
		s.Shutdown(now, "the test is over")
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	return s, URL(listener)
}

func limited(change func(*Limits)) Config {
	limits := DefaultLimits()
	change(&limits)
	return Config{Limits: limits}
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// peer speaks the protocol a message at a time.
type peer struct {
	t testing.TB
	host.Conn
}

func dial(t testing.TB, d *socket.Dialler) peer {
	p := peer{t, d.Dial()}
	t.Cleanup(p.Close)
	return p
}

func connect(t testing.TB, at url.URL) peer { return dial(t, &socket.Dialler{Server: at}) }

func hello(h protocol.Hello) protocol.Message {
	h.Version, h.Coins = protocol.Version, map[string]int{"duel": 1}
	return protocol.Message{Hello: &h}
}

func opening() protocol.Message { return hello(protocol.Hello{Open: &protocol.Choice{Coin: "duel"}}) }

func entering(code string) protocol.Message { return hello(protocol.Hello{Code: code}) }

func (p peer) say(m protocol.Message) peer {
	p.Send(protocol.Encode(m))
	return p
}

// await passes over messages until one is wanted.
func (p peer) await(what string, wanted func(protocol.Message) bool) (m protocol.Message) {
	p.t.Helper()
	eventually(p.t, what, func() bool {
		for {
			frame, err := p.Receive()
			if frame == nil && err == nil {
				return false
			}
			if err == nil {
				m, err = protocol.Decode(frame)
			}
			if err == nil && wanted(m) {
				return true
			}
			if err != nil || m.Refusal != "" {
				p.t.Fatalf("waiting for %s: error %v, refusal %q", what, err, m.Refusal)
			}
		}
	})
	return m
}

func (p peer) room() *protocol.Room {
	p.t.Helper()
	return p.await("the room", func(m protocol.Message) bool { return m.Room != nil }).Room
}

// refused expects a reason with some words in it, and then the end of the connection.
func (p peer) refused(words string) {
	p.t.Helper()
	p.await("a refusal with "+words, func(m protocol.Message) bool { return strings.Contains(m.Refusal, words) })
	_ = p.ended()
}

func (p peer) ended() (err error) {
	p.t.Helper()
	eventually(p.t, "the end of the connection", func() bool {
		_, err = p.Receive()
		return err != nil
	})
	return err
}

// pair returns two players whose game has begun, and the room as the first sees it.
func pair(t testing.TB, d *socket.Dialler) (first, second peer, room *protocol.Room) {
	t.Helper()
	first = dial(t, d).say(opening())
	second = dial(t, d).say(entering(first.room().Code))
	ready := protocol.Message{Vote: &protocol.Vote{Ready: true, Round: second.room().Round}}
	playing := func(m protocol.Message) bool { return m.Room != nil && m.Room.Stage == protocol.Playing }
	first.say(ready)
	second.say(ready).await("the start", playing)
	return first, second, first.await("the start", playing).Room
}

// relays checks that the first tick's buttons get from one player to the other.
func relays(from, to peer) {
	from.t.Helper()
	from.say(protocol.Message{Inputs: &protocol.Inputs{Game: 1, Buttons: []input.Buttons{input.Fire}}})
	to.await("the buttons", func(m protocol.Message) bool {
		return m.Inputs != nil && slices.Equal(m.Inputs.Buttons, []input.Buttons{input.Fire})
	})
}
