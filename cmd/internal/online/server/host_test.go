package server

import (
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/socket"
)

func hosted(t *testing.T) *Hosted {
	t.Helper()
	h, err := Host(anyPort, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	return h
}

func TestAHostedServerHasOneRoomAndClosesWithIt(t *testing.T) {
	t.Parallel()
	h := hosted(t)
	first, second, _ := pair(t, &socket.Dialler{Server: h.Public})
	connect(t, h.Local).say(opening()).refused("only the one room")
	relays(first, second)
	first.say(protocol.Message{Leave: true})
	second.say(protocol.Message{Leave: true})
	select {
	case <-h.Done():
	case <-time.After(patience):
		t.Fatal("it has outlasted its room")
	}
	if err := connect(t, h.Local).ended(); !strings.Contains(err.Error(), "refused") {
		t.Errorf("the port is still open: %v", err)
	}
}

func TestTheGuestsAreToldWhenTheHostCloses(t *testing.T) {
	t.Parallel()
	h := hosted(t)
	_, guest, _ := pair(t, &socket.Dialler{Server: h.Local})
	h.Close()
	guest.refused("the host has closed the room")
}

func TestATakenPortIsAnErrorIfItWasAskedForAndElseIsPassedOver(t *testing.T) {
	t.Parallel()
	taken := hosted(t).Local.Host
	if _, err := Host(taken, nil, nil); err == nil || !strings.Contains(err.Error(), "cannot listen on") {
		t.Errorf("asked for: %v", err)
	}
	moved, err := hostOn(listenOrMove, taken, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer moved.Close()
	connect(t, moved.Local).say(opening()).room()
}

func TestTheLinkHasTheAddressThatAFriendCanLikeliestReach(t *testing.T) {
	at := func(name, address string, flags net.Flags) adapter {
		return adapter{name, flags, netip.MustParseAddr(address)}
	}
	const up = net.FlagRunning
	own, wifi := at("lo", "127.0.0.1", up), at("wlan0", "192.168.1.5", up)
	tunnel, containers := at("wg0", "10.8.0.2", up|net.FlagPointToPoint), at("docker0", "172.17.0.1", up)
	for _, c := range []struct {
		name     string
		adapters []adapter
		want     adapter
	}{
		{"no network", []adapter{own, at("eth0", "169.254.3.4", up), at("eth1", "10.0.0.2", 0)}, own},
		{"not the containers'", []adapter{own, containers, wifi}, wifi},
		{"not the tunnel", []adapter{tunnel, wifi}, wifi},
		{"the tunnel before the containers'", []adapter{containers, tunnel}, tunnel},
		{"the shorter kind", []adapter{at("wlan0", "fd00::5", up), wifi}, wifi},
		{"the private one", []adapter{at("eth0", "203.0.113.9", up), wifi}, wifi},
	} {
		if got := likeliest(c.adapters); got != c.want.address {
			t.Errorf("%s: %v", c.name, got)
		}
	}
}
