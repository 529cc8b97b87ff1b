//go:build !js

package web_test

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/objects/voyage"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Loading a save plays it again and checks every hash, so the browser verifies the desktop's part.
func TestAGameBegunOnTheDesktopGoesOnInTheBrowserAndVerifiesOnBoth(t *testing.T) {
	const desktopTicks = 3000
	g := voyage.Game()
	stamp, _ := g.Stamp(1, nil)
	s := session.Start(space.NewMix(), g, stamp)
	for range desktopTicks {
		s.Step(s.Piloted(input.Held{}, session.Skills{game.Best}))
	}
	save := s.Save()
	file, _ := replay.Encode(save)

	page, site := visit(t, "")
	drop(page, "a.qsave", file)
	page.AwaitScreen("choice")
	page.Press("Enter")
	page.AwaitScreen("paused")
	page.Press("Escape")
	page.AwaitScreen("playing")
	page.Hold("KeyD")
	page.Await(`"msg":"event"`)
	page.Go(site.Address + "?log")
	page.AwaitScreen("title")

	kept := download(t, page)
	next := kept.Library().Continue()
	if next == nil || next.Ticks <= desktopTicks {
		t.Fatal("Continue does not hold what the browser played")
	}
	saved, err := kept.Replay(next.Record)
	if err == nil {
		_, err = session.Load(catalog.Games(), saved)
	}
	if err != nil {
		t.Error(err)
	}
}
