package protocol

import (
	"fmt"
	"net/url"
	"strings"
)

// Path is where, beneath a server's address, it takes WebSocket connections.
const Path = "play"

// Link names a room on a server. As text it also opens the game in a browser:
// http://example.org/quarter/#room=CODE.
type Link struct {
	Server url.URL // http or https, with a path that ends in a slash
	Code   string
}

// ParseServer reads a server's address as a person would give it.
func ParseServer(address string) (url.URL, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return url.URL{}, fmt.Errorf("%.80q is not the http or https address of a server", address)
	}
	folder := strings.TrimSuffix(strings.TrimSuffix(u.Path, "index.html"), "/") + "/"
	return url.URL{Scheme: u.Scheme, Host: u.Host, Path: folder}, nil
}

// misread mends a code that was copied from a screen. No code has these digits.
var misread = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// ParseLink reads a room's link.
func ParseLink(text string) (Link, error) {
	address, fragment, _ := strings.Cut(strings.TrimSpace(text), "#")
	values, _ := url.ParseQuery(fragment) // what cannot be read has no code, below
	code := misread.Replace(strings.ToUpper(values.Get("room")))
	if !isCode(code) {
		return Link{}, fmt.Errorf("%.80q is not a room's link, which ends in #room= and twelve letters", text)
	}
	server, err := ParseServer(address)
	return Link{server, code}, err
}

func (l Link) String() string { return l.Server.String() + "#room=" + l.Code }

// Socket returns the WebSocket address of a server.
func Socket(server url.URL) string {
	server.Scheme = strings.Replace(server.Scheme, "http", "ws", 1)
	server.Path += Path
	return server.String()
}
