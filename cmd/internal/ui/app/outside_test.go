package app

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/host"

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
	d.as.Use(phone)
	d.touch(controls.TouchFire)
	if !slices.Contains(d.written(), "Shield") || d.canvas.Keys["hyperspace"] != "Shield" || d.canvas.Keys["quarter"] != "New game" {
		t.Errorf("%q, %v", d.written(), d.canvas.Keys)
	}
	d.keys("escape")
	if d.Display().Touch || d.canvas.Keys["quarter"] != "Q" {
		t.Errorf("%v", d.canvas.Keys)
	}
}

func TestASharedSprintIsRacedFromItsLink(t *testing.T) {
	link := ""
	d := launch(t, Config{Coin: "sprint", Host: host.Platform{OfferLink: func(fragment string) { link = fragment }}})
	d.wait(100)
	played := d.session().Replay()
	d.sharing.LinkRow(d.session().Game, played).Do()
	friend := launch(t, Config{Open: new(host.LinkArrival(link))})
	friend.choose("Race it")
	if ghost := friend.local.Ghost(); !replay.IsLink(link) || ghost == nil || ghost.Replay.Hash != played.Hash {
		t.Errorf("%s brings the ghost %v", link, ghost)
	}
}

func TestOfSeveralFilesTheFirstIsOpenedAndThePlayerIsTold(t *testing.T) {
	d := launch(t, Config{})
	d.lose()
	d.Open(host.ArrivalOf("a.zip", d.backup()), host.ArrivalOf("b.zip", nil))
	d.send()
	if d.wantScreen("import"); !d.noticed("Of the 2 files, only a.zip") {
		t.Errorf("the notices are %q", d.Said())
	}
}
