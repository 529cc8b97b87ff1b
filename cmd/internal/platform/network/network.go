// Package network is a desktop's way to other players: real sockets, and a
// server inside the game for as long as its player hosts.
package network

import (
	"cmp"
	"log/slog"
	"net/url"
	"sync"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/online/server"
	"github.com/quarter/quarter/cmd/internal/online/socket"
)

// Network is a host.Network. Server or Listen, if one is set, overrules the player's setting.
type Network struct {
	Server *url.URL // to open rooms on
	Listen string   // the address to serve them from
	Log    *slog.Logger

	reserved             *host.Venue // until Host hands it out
	connections, closing sync.WaitGroup
}

// Reserve starts to serve from Listen, if that is set, for the first room. So
// an address that cannot be had is known before a window opens.
func (n *Network) Reserve() error {
	if n.Listen == "" {
		return nil
	}
	venue, err := n.Host(nil)
	if err == nil {
		n.reserved = &venue
	}
	return err
}

// Dial is for host.Network.
func (n *Network) Dial(at url.URL) host.Conn {
	dialler := &socket.Dialler{Server: at}
	conn := dialler.Dial()
	n.connections.Go(dialler.Wait)
	return conn
}

// Host is for host.Network.
func (n *Network) Host(chosen *url.URL) (host.Venue, error) {
	if venue := n.reserved; venue != nil {
		n.reserved = nil
		return *venue, nil
	}
	if at := cmp.Or(n.Server, chosen); at != nil && n.Listen == "" {
		return host.Venue{Server: *at, Public: *at}, nil
	}
	n.closing.Wait() // the last room may still have the port
	site := server.BuiltIn()
	hosted, err := server.Host(n.Listen, site, n.Log)
	if err != nil {
		return host.Venue{}, err
	}
	venue := host.Venue{Server: hosted.Local, Public: hosted.Public, Close: func() { n.closing.Go(hosted.Close) }}
	if site == nil {
		venue.Note = server.NoSite
	}
	return venue, nil
}

// Wait returns when the goodbyes have been sent, which is within two seconds of leaving a room.
func (n *Network) Wait() {
	if n.reserved != nil {
		n.reserved.Close()
	}
	n.connections.Wait()
	n.closing.Wait()
}
