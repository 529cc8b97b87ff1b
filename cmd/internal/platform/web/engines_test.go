//go:build !js

package web_test

import (
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Each engine starts once, and each step builds on the one before it.
func TestEveryEnginePlaysContinuesShowsAReplayAndJoinsARoom(t *testing.T) {
	for _, engine := range testbrowser.Engines {
		t.Run(engine.Name, func(t *testing.T) {
			room := roomWithThePilot(t, "coop")
			front := room.Server.String() + "?log"
			browser := engine.Start(t)

			t.Log("play")
			browser.Go(front)
			browser.AwaitScreen("title")
			// The program is downloaded only once.
			browser.Until(`performance.getEntriesByType("resource").filter((file) => file.name.includes("game.wasm")).length === 1`)
			browser.Press("KeyQ")
			browser.AwaitScreen("playing")
			browser.PressUntil(`"kind":"points"`, "KeyK", "KeyD")
			browser.Press("KeyP")
			browser.AwaitScreen("paused")

			t.Log("reload, and continue")
			browser.Reload()
			browser.AwaitScreen("title")
			browser.Press("Enter")
			browser.AwaitScreen("paused") // a new game would not begin paused
			browser.Press("Escape")
			browser.AwaitScreen("playing")
			browser.PressUntil(`"kind":"fire"`, "KeyK")

			t.Log("open a link to a replay")
			browser.Go(front + pilotsReplayFragment(t))
			browser.AwaitScreen("replay")

			t.Log("paste a link to a room")
			browser.SetFragment("#room=" + room.Code)
			browser.AwaitScreen("initials")
			browser.Press("Escape")
			browser.AwaitScreen("lobby")
			browser.Press("Enter")
			browser.AwaitScreen("playing")
			browser.Await(`"kind":"fire"`) // the pilot's, in a tick that both have confirmed

			for _, line := range browser.Console() {
				if strings.Contains(line, `"msg":"problem"`) {
					t.Error(line)
				}
			}
		})
	}
}

// pilotsReplayFragment returns the end of a link to ten seconds of the first game.
func pilotsReplayFragment(t *testing.T) string {
	const ticks = 600
	first := catalog.Games()[0]
	stamp, err := first.Stamp(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	played := session.Start(space.NewMix(), first, stamp)
	for range ticks {
		played.Step(played.Piloted(input.Held{}, session.Skills{game.Best}))
	}
	fragment, err := replay.Fragment(played.Replay())
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}
