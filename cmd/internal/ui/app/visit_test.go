package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/media/vector"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/input"
)

func TestInARoomADuellistIsShownTheKeysAtTheStart(t *testing.T) {
	p := newParty(t)
	bob := p.meet("Duel", "ANN", "BOB")[1]
	p.start()
	lines := func(fire input.Key) int {
		bob.prefs.Change(func(s *settings.Settings) { s.Rebind("player1.fire", fire, nil) })
		bob.settle(0)
		return len(bob.Draw().Segments)
	}
	atFirst := lines("l") != lines("leftshift")
	p.wait(3 * time.Second)
	if later := lines("l") != lines("leftshift"); !atFirst || later {
		t.Errorf("the picture names the fire key at first: %v, and later: %v", atFirst, later)
	}
}

func TestARacerWhoReloadsAfterFinishingHasTheRunOnce(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Daily sprint", "ANN")[0]
	bob, page := p.joinInAPage(t, ann.copied)
	p.until("initials", bob)
	bob.keys("escape")
	p.start()
	bob.flyOut()
	for range 2 {
		bob.SaveAtOnce()
		bob.store.Wait()
		bob.wires[len(bob.wires)-1].Close()
		bob.start(bob.dir, page)
		p.wait(10 * time.Second)
	}
	if !bob.done() {
		t.Fatal("the run has not been caught up with")
	}
	bob.leave()
	replays := bob.replays()
	if history := bob.kept().History(); len(replays) != 1 || len(bob.scores()) != 1 || len(history) != 1 {
		t.Errorf("there are %d replays, %d scores and %d games in the history", len(replays), len(bob.scores()), len(history))
	}
}

func TestAFileThatIsDroppedInARoomDoesNotEndItsGame(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	link, err := replay.Fragment(ann.session().Replay())
	if err != nil {
		t.Fatal(err)
	}
	ann.Open(host.LinkArrival(link))
	ann.finishTasks()
	p.wait(time.Second)
	ann.wantScreen("playing")
	bob.wantScreen("playing")
	if !ann.noticed("Leave the room") {
		t.Errorf("the notices are %v", ann.Said())
	}
}

func TestInARoomAPlayerIsToldOneSetOfKeys(t *testing.T) {
	for _, title := range []string{"Co-op", "Voyage"} {
		p := newParty(t)
		bob := p.meet(title, "ANN", "BOB")[1]
		p.start()
		p.wait(2 * time.Second)
		keys := slices.DeleteFunc(bob.written(), func(line string) bool { return !strings.Contains(line, "thrust") })
		if len(keys) != 1 || !strings.HasPrefix(keys[0], "D F") {
			t.Errorf("%s tells of the keys %q", title, keys)
		}
	}
}

func TestInARoomADuelCallsItsPlayersByTheirInitials(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Duel", "", "BOB")[0]
	p.start()
	if lines := ann.written(); !slices.Contains(lines, "PLAYER 1") || slices.Contains(lines, "PLAYER 2") {
		t.Errorf("with initials for only the second player, the screen has %q", lines)
	}
	for !ann.shows("ROUND TO") {
		ann.keys("space")
		p.wait(4 * frame)
	}
	if !ann.shows("ROUND TO BOB") {
		t.Errorf("the verdict is among %q", ann.written())
	}
	ann.leave()
	if p.step(); ann.Draw().Seats != (vector.Seats{}) {
		t.Error("the names outlast the room")
	}
}

func TestAPartnerWhoIsOutCannotEndARoomsGameWithEnter(t *testing.T) {
	p := newParty(t)
	bob := p.meet("Co-op", "ANN", "BOB")[1]
	p.start()
	jumpUntil(p, func() bool { return bob.session().Mix.Status().Players[1].Ships == 0 }, bob)
	if bob.keys("enter"); bob.keeper.Result() != nil {
		t.Error("the game has been kept as ended")
	}
}
