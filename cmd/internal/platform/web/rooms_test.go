//go:build !js

package web_test

import (
	"context"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/headless"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/server"
	"github.com/quarter/quarter/cmd/internal/online/socket"
	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

// roomWithThePilot serves the site and its rooms on loopback until the test
// ends, and returns the link of a room in which the pilot waits to play a coin.
func roomWithThePilot(t *testing.T, coin string) protocol.Link {
	rooms, err := server.New(server.Config{Site: os.DirFS(testbrowser.Built(t))})
	if err != nil {
		t.Fatal(err)
	}
	listening := httptest.NewServer(rooms)
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		rooms.Shutdown(ctx, "the test has ended")
		listening.Close()
	})
	at, _ := protocol.ParseServer(listening.URL)
	g, _ := game.Find(catalog.Games(), coin)
	choice, err := client.Choice(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	dialler, codes, ended := &socket.Dialler{Server: at}, make(chan string, 1), make(chan error, 1)
	go func() {
		_, err := headless.Play(t.Context(), headless.Config{
			Config: client.Config{Dial: dialler.Dial, Games: catalog.Games(), Open: &choice},
			Pilot:  game.Best, Ticks: protocol.MaxTicks, Entered: func(code string) { codes <- code },
		})
		ended <- err
	}()
	select {
	case code := <-codes:
		return protocol.Link{Server: at, Code: code}
	case err := <-ended:
		t.Fatal(err)
		return protocol.Link{}
	}
}

// address is a link with the log turned on.
func address(link protocol.Link) string { return link.Server.String() + "?log#room=" + link.Code }
