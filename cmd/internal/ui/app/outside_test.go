package app

import (
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

func (d *driver) touch(keys ...input.Key) {
	for _, k := range keys {
		d.send(controls.Event{Kind: controls.Down, Key: k, Finger: true}, controls.Event{Kind: controls.Up, Key: k, Finger: true})
	}
}

func TestPromptsNameTheTouchControlsUntilAKeyIsPressed(t *testing.T) {
	d := launch(t, Config{Coin: "voyage"})
	d.touch(controls.TouchFire)
	mode, used := d.TouchMode()
	if !used || !mode.Flying || mode.Fifth != "shield" || d.canvas.Keys["hyperspace"] != "Shield" || d.canvas.Keys["quarter"] != "Coin" {
		t.Errorf("%+v, %v", mode, d.canvas.Keys)
	}
	d.keys("escape")
	if _, used := d.TouchMode(); used || d.canvas.Keys["quarter"] != "Q" {
		t.Errorf("%v", d.canvas.Keys)
	}
}

func TestInitialsAreEnteredByTouch(t *testing.T) {
	d, got := launch(t, Config{}), ""
	d.top.(*title).ask(newInitials(d.shell, ""), func(a answer) { got = a.text })
	d.wait(1)
	d.touch(controls.TouchMenuUp, controls.TouchConfirm, controls.TouchMenuUp, controls.TouchConfirm, controls.TouchConfirm)
	if got != "BA" {
		t.Errorf("got %q", got)
	}
}

func TestASharedSprintIsRacedFromItsLink(t *testing.T) {
	link := ""
	d := launch(t, Config{Coin: "sprint", Host: Host{OfferLink: func(fragment string) { link = fragment }}})
	d.wait(100)
	played := d.session().Replay()
	d.launcher.replays.sharing.linkItems(d.session().Game, played, func() {})[0].do()
	friend := launch(t, Config{Open: new(LinkArrival(link))})
	friend.choose("Race it")
	if ghost := friend.launcher.playing.ghost; !replay.IsLink(link) || ghost == nil || ghost.tape.Replay.Hash != played.Hash {
		t.Errorf("%s brings the ghost %v", link, ghost)
	}
}
