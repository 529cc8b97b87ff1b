//go:build !js

package web_test

import (
	"io"
	"net"
	"sync"
	"testing"
)

// relay passes TCP connections on to a server, and can be cut like a cable.
type relay struct {
	address string

	mu    sync.Mutex
	down  bool
	conns []net.Conn
}

func newRelay(t *testing.T, server string) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &relay{address: listener.Addr().String()}
	t.Cleanup(func() {
		_ = listener.Close()
		r.setDown(true)
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			r.pass(near, server)
		}
	}()
	return r
}

func (r *relay) pass(near net.Conn, server string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		_ = near.Close()
		return
	}
	far, err := net.Dial("tcp", server)
	if err != nil {
		_ = near.Close()
		return
	}
	r.conns = append(r.conns, near, far)
	forward := func(to, from net.Conn) {
		_, _ = io.Copy(to, from) // either end may hang up
		_ = to.Close()
	}
	go forward(near, far)
	go forward(far, near)
}

// setDown drops every connection, and while down takes no more.
func (r *relay) setDown(down bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.conns {
		_ = c.Close()
	}
	r.down, r.conns = down, nil
}
