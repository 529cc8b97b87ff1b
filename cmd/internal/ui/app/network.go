package app

import (
	"net/url"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
)

// Online is what a platform and the command line give for playing together.
type Online struct {
	Network Network // without one, the title does not offer it
	Tickets Tickets // if the program can be reloaded, as a page can

	Host *protocol.Choice // if set, a room opens at once
	Join *protocol.Link   // if set, its room is entered at once
}

// Network is the way to other players. It is not used until the player hosts or joins.
type Network interface {
	// Dial starts to connect to a server.
	Dial(server url.URL) client.Conn
	// Host returns where to open a room. chosen is the player's server setting, or nil.
	Host(chosen *url.URL) (Venue, error)
}

// Venue is a server to open a room on.
type Venue struct {
	Server url.URL // as this program reaches it
	Public url.URL // as a guest does
	Note   string  // what the host should know about it, if anything
	Close  func()  // stops it, if it is this program's own
}

// Ticket gets a player their seat back after a reload.
type Ticket struct {
	Link, Token string
	Watch       bool
}

// Tickets holds a Ticket through a reload. The zero Ticket is for no room.
type Tickets interface {
	Ticket() Ticket
	KeepTicket(Ticket)
}

// Clipboard is the system's.
type Clipboard interface {
	Copy(text string)
	Paste() string
}

// SetClipboard lets links be copied and pasted. Call it before Begin.
func (a *App) SetClipboard(c Clipboard) { a.launcher.together.clipboard = c }

// InRoom reports whether the player is in a room. Frames must then keep coming, even while nothing can be seen.
func (a *App) InRoom() bool { return a.launcher.together.visit != nil }
