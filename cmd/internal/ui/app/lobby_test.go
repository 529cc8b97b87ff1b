package app

import (
	"image"
	"strings"
	"testing"
	"time"
)

func TestABadLinkAndAClosedRoomAreExplainedAndNothingElseTouchesTheNetwork(t *testing.T) {
	p := newParty(t)
	ann := p.arrive("ANN")
	ann.look("title")
	ann.choose("Play together", "Join")
	ann.keys("q m enter")
	if e := ann.top.(*entry); e.text != "qm" || !strings.Contains(e.problem, "not a room's link") || len(ann.wires)+p.hosting > 0 {
		t.Errorf("%q gave %q, with %d connections and %d servers", e.text, e.problem, len(ann.wires), p.hosting)
	}
	ann.choose("Clear")
	ann.typeText("example.org/#room=AAAAAAAAAAAA")
	ann.choose("Join")
	p.until("refused")
	ann.look("refused")
	ann.keys("escape")
	ann.wantScreen("title")

	ann.choose("Play together", "Host")
	p.until("lobby")
	ann.choose("Leave")
	if ann.wantScreen("title"); p.hosting != 0 || ann.InRoom() {
		t.Errorf("after leaving, %d servers are running", p.hosting)
	}
}

func TestTheServerSettingLastsAndIsWhereRoomsOpen(t *testing.T) {
	p := newParty(t)
	ann := p.arrive("ANN")
	ann.choose("Play together", "Server")
	ann.typeText("https://example.org/Games")
	ann.choose("Accept")
	if err := ann.Close(); err != nil {
		t.Fatal(err)
	}
	ann.start(ann.dir, Config{})
	ann.choose("Play together", "Host")
	p.until("lobby")
	if link := ann.visit().link(); !strings.HasPrefix(link, "https://example.org/Games/#room=") || p.hosting != 0 {
		t.Errorf("the link is %s, with %d servers running", link, p.hosting)
	}
}

func TestEveryModuleOfTheQRCodeIsPlainlyLightOrDarkAtFullGlow(t *testing.T) {
	ann := newParty(t).meet("Duel", "ANN")[0]
	ann.prefs.Glow = 100
	picture := image.NewRGBA(image.Rect(0, 0, 1024, 768))
	ann.Draw().Paint(picture)
	code := newQRCode(ann.copied)
	module := int(codeSide) / len(code)
	for y, row := range code {
		for x, dark := range row {
			at := image.Pt(int(codeX)-module*len(code)/2, 768-int(seatsTop)).Add(image.Pt(x, y).Mul(module))
			if level := picture.RGBAAt(at.X+module/2, at.Y+module/2).G; dark && level > 50 || !dark && level < 180 {
				t.Fatalf("module %d, %d (dark: %v) has the level %d", x, y, dark, level)
			}
		}
	}
}

func TestARaceIsSetUpFlownAndWatchedByPadAndPointerAlone(t *testing.T) {
	p := newParty(t)
	ann, bob, eve := p.arrive("ANN"), p.arrive("BOB"), p.arrive("EVE")
	ann.tapRows("Play together", "Host")
	p.until("lobby", ann)
	for !ann.visit().room().Choice.Race {
		ann.tap(moreSpot, ann.row("Game"))
		p.wait(3 * frame)
	}
	ann.tap(linkSpot, 0)
	bob.copied, eve.copied = ann.copied, ann.copied
	bob.keys("pad:down pad:down pad:down pad:a pad:down pad:a pad:down pad:down pad:a pad:a")
	eve.tapRows("Play together", "Join", "Paste", "Only watch")
	p.until("lobby")
	ann.tapRows("Ready")
	bob.keys("pad:a")
	p.until("watching", eve)
	p.wait(takeOverCountdown + time.Second)

	race := eve.visit().bout.race
	eve.tap(racerSpot, 1)
	byBoard := race.Followed
	eve.tap("{menu.right}", 0)
	if eve.wantScreen("watching"); byBoard != 1 || race.Followed != 0 {
		t.Errorf("the watcher followed seat %d and then %d, want 1 and 0", byBoard, race.Followed)
	}
	ann.tapAt(middle, 300)
	p.until("paused")
	ann.tapRows("Ready to go on")
	bob.keys("pad:start")
	p.until("playing", ann, bob)
}

func TestAServersWordsAreNotTakenForKeys(t *testing.T) {
	lines := func(reason string) int {
		p := newParty(t)
		ann := p.meet("Duel", "ANN")[0]
		p.hub.Close(reason)
		p.until("refused")
		*ann.notices = nil
		return len(ann.Draw().Segments)
	}
	if named, jumbled := lines("x {fire}"), lines("x {rife}"); named != jumbled {
		t.Errorf("the same letters make %d lines as a key's name, and %d otherwise", named, jumbled)
	}
}
