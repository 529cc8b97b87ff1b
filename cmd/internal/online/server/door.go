package server

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"
)

// spareSockets is how many times the limits on connections the door lets in. The
// rest are for those who have yet to ask for anything, or are being told why not.
const spareSockets = 2

var errTooManySockets = errors.New("the server has too many connections, in all or from your address")

// door is a listener that bounds the sockets that are open, whatever is said on them.
type door struct {
	net.Listener
	server *Server

	mu        sync.Mutex
	open      int
	byNetwork map[netip.Prefix]int
}

func newDoor(listener net.Listener, s *Server) *door {
	return &door{Listener: listener, server: s, byNetwork: map[netip.Prefix]int{}}
}

func (d *door) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		from := addressOf(conn.RemoteAddr().String()).Addr()
		if d.enter(from) {
			return &counted{conn, sync.OnceFunc(func() { d.leave(from) })}, nil
		}
		d.server.logRefusal(from, errTooManySockets)
		turnAway(conn)
	}
}

// turnAway does not wait: a new socket's buffer has room for the answer.
func turnAway(conn net.Conn) {
	_ = conn.SetDeadline(time.Now().Add(farewell))
	_, _ = io.WriteString(conn, "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"+errTooManySockets.Error()+"\n")
	_ = conn.Close()
}

func (d *door) enter(from netip.Addr) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	limits := d.server.config.Limits
	crowding := d.byNetwork[network(from)] >= spareSockets*limits.PerAddress && !d.server.isProxy(from)
	if crowding || d.open >= spareSockets*limits.Connections {
		return false
	}
	d.open++
	d.byNetwork[network(from)]++
	return true
}

func (d *door) leave(from netip.Addr) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.open--
	d.byNetwork[network(from)]--
	if d.byNetwork[network(from)] == 0 {
		delete(d.byNetwork, network(from))
	}
}

// counted is a socket that gives its place back when it closes.
type counted struct {
	net.Conn
	leave func()
}

func (c *counted) Close() error {
	defer c.leave()
	return c.Conn.Close()
}
