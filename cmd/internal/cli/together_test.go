package cli

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/network"
	"github.com/quarter/quarter/cmd/internal/ui/app"
	"github.com/quarter/quarter/objects/catalog"
)

func TestHostAndJoinTellTheWindowWhichRoom(t *testing.T) {
	const link = "http://127.0.0.1:1/#room=AAAAAAAAAAAA"
	for line, want := range map[string]string{
		"host": "host duel map[level:0] race:false on <nil> ",
		"host --coin sprint --listen 127.0.0.1:0":    "host sprint map[] race:true on <nil> 127.0.0.1:0",
		"host --coin voyage --server 127.0.0.1:1/in": "host voyage map[level:captain partner:human] race:false on http://127.0.0.1:1/in/ ",
		"join " + link: "join " + link,
		link:           "join " + link,
	} {
		o := run("", line+" --data "+t.TempDir())
		if o.window == nil {
			t.Errorf("%s: %s", line, o.err)
			continue
		}
		got := fmt.Sprint("join ", o.window.Online.Join)
		if c, way := o.window.Online.Host, o.window.Online.Network.(*network.Network); c != nil {
			got = fmt.Sprintf("host %s %v race:%v on %v %s", c.Coin, c.Options, c.Race, way.Server, way.Listen)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestARoomThatCannotBeIsRefusedBeforeTheWindowOpens(t *testing.T) {
	for line, want := range map[string]string{
		"host --coin flight":                             "not one for two people",
		"host --option level=2":                          "not one for two people",
		"host --server ftp://127.0.0.1":                  "http or https",
		"host --listen=":                                 "needs an address",
		"host --listen 127.0.0.1:0 --server 127.0.0.1:1": "can't be used together",
		"join 127.0.0.1:1":                               "not a room's link",
		"127.0.0.1:1/#room=SHORT":                        "not a room's link",
		"127.0.0.1:1/#room=AAAAAAAAAAAA --coin duel":     "has its own game",
	} {
		if o := run("", line); o.status != wrongUsage || o.window != nil || !strings.Contains(o.err, want) {
			t.Errorf("%s: status %d, %q", line, o.status, o.err)
		}
	}
}

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func TestAHostThatCannotListenFailsWithOneLineAndNoWindow(t *testing.T) {
	for _, address := range []string{listenOnLoopback(t).Addr().String(), "127.0.0.1", "127.0.0.1:99999"} {
		o := run("", "host --listen "+address+" --data "+t.TempDir())
		want := fmt.Sprintf("quarter: cannot listen on %q: ", address)
		if o.status != failed || o.window != nil || !strings.HasPrefix(o.err, want) || strings.Count(o.err, "\n") != 1 {
			t.Errorf("%s: status %d, %q", address, o.status, o.err)
		}
	}
}

func TestAHostHasItsAddressForEveryRoomAndFreesItAtTheEnd(t *testing.T) {
	free := listenOnLoopback(t)
	_ = free.Close()
	address := free.Addr().String()
	for _, rooms := range []int{0, 2, 1} { // each run needs the port that the last had
		window := func(c app.Config) error {
			for range rooms {
				venue, err := c.Online.Network.Host(nil)
				if err != nil || venue.Server.Host != address {
					return fmt.Errorf("the room is on %q: %w", venue.Server.Host, err)
				}
				venue.Close()
			}
			return nil
		}
		p := Program{Name: "quarter", Games: catalog.Games(), Window: window, Stdout: io.Discard, Stderr: io.Discard}
		if err := p.run([]string{"host", "--listen", address, "--data", t.TempDir()}); err != nil {
			t.Errorf("with %d rooms: %v", rooms, err)
		}
	}
}
