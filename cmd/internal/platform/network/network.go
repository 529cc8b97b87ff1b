// Package network is a desktop's way to other players: real sockets, and a
// server inside the game for as long as its player hosts.
package network

import (
	"cmp"
	"log/slog"
	"net/url"
	"sync"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/server"
	"github.com/quarter/quarter/cmd/internal/online/socket"
	"github.com/quarter/quarter/cmd/internal/ui/app"
)

// Network is a app.Network. Server or Listen, if one is set, overrules the player's setting.
type Network struct {
	Server *url.URL // to open rooms on
	Listen string   // the address to serve them from
	Log    *slog.Logger

	reserved             *app.Venue // until Host hands it out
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

// Dial is for app.Network.
func (n *Network) Dial(at url.URL) client.Conn {
	dialler := &socket.Dialler{Server: at}
	conn := dialler.Dial()
	n.connections.Go(dialler.Wait)
	return conn
}

// Host is for app.Network.
func (n *Network) Host(chosen *url.URL) (app.Venue, error) {
	if venue := n.reserved; venue != nil {
		n.reserved = nil
		return *venue, nil
	}
	if at := cmp.Or(n.Server, chosen); at != nil && n.Listen == "" {
		return app.Venue{Server: *at, Public: *at}, nil
	}
	n.closing.Wait() // the last room may still have the port
	site := server.BuiltIn()
	hosted, err := server.Host(n.Listen, site, n.Log)
	if err != nil {
		return app.Venue{}, err
	}
	venue := app.Venue{Server: hosted.Local, Public: hosted.Public, Close: func() { n.closing.Go(hosted.Close) }}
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
