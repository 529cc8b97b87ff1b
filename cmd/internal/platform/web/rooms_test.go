//go:build !js

package web_test

import (
	"context"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/headless"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/server"
	"github.com/quarter/quarter/cmd/internal/online/socket"
	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/play/link"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

// roomWithThePilot serves the site and its rooms on loopback until the test
// ends, and returns the link of a room in which the pilot waits to play a coin.
func roomWithThePilot(t *testing.T, coin string) protocol.Link { return openRoom(t, coin, nil).Link }

// pilotsRoom is a room, and the ways in which it can go wrong.
type pilotsRoom struct {
	protocol.Link
	pilotLeaves func()
	stopRooms   func() // the site is still served
}

// jumping is a key script that soon loses every ship.
var jumping = slices.Repeat(input.Script{{Ticks: 3, Held: input.Held{input.Hyperspace}}, {Ticks: 3}}, 10_000)

// openRoom is roomWithThePilot, or with a key script in place of the pilot.
func openRoom(t *testing.T, coin string, script input.Script) pilotsRoom {
	rooms, err := server.New(server.Config{Site: os.DirFS(testbrowser.Built(t))})
	if err != nil {
		t.Fatal(err)
	}
	listening := httptest.NewServer(rooms)
	stop := sync.OnceFunc(func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		rooms.Shutdown(ctx, "the server is shutting down")
	})
	t.Cleanup(listening.Close)
	t.Cleanup(stop)
	playing, leave := context.WithCancel(t.Context())
	t.Cleanup(leave)
	at, _ := link.ParseServer(listening.URL)
	g, _ := game.Find(catalog.Games(), coin)
	choice, err := client.Choice(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	dialler, codes, ended := &socket.Dialler{Server: at}, make(chan string, 1), make(chan error, 1)
	go func() {
		_, err := headless.Play(playing, headless.Config{
			Config: client.Config{Dial: dialler.Dial, Games: catalog.Games(), Open: &choice},
			Script: script, Pilot: game.Best, Ticks: protocol.MaxTicks, Entered: func(code string) { codes <- code },
		})
		ended <- err
	}()
	select {
	case code := <-codes:
		return pilotsRoom{protocol.Link{Server: at, Code: code}, leave, stop}
	case err := <-ended:
		t.Fatal(err)
		return pilotsRoom{}
	}
}

// address is a link with the log turned on.
func address(link protocol.Link) string { return link.Server.String() + "?log#room=" + link.Code }

// enterTheLobby declines to give initials, which a guest who has none is asked for.
func enterTheLobby(p *testbrowser.Page) {
	p.T.Helper()
	p.AwaitScreen("initials")
	p.Press("Escape")
	p.AwaitScreen("lobby")
}
