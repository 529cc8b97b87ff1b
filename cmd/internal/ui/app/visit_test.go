package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// gameWords returns the lines that a room's game has on a player's screen.
func (g *guest) gameWords() (lines []string) {
	var picture space.Picture
	_, mix := g.visit().bout.field.source.View()
	mix.Draw(&picture)
	for _, label := range picture.Labels {
		if text := g.Draw().Reword(label.Text); len(text) > 0 {
			lines = append(lines, string(text))
		}
	}
	return lines
}

func TestInARoomAPlayerIsToldOneSetOfKeys(t *testing.T) {
	for _, title := range []string{"Co-op", "Voyage"} {
		p := newParty(t)
		bob := p.meet(title, "ANN", "BOB")[1]
		p.start()
		p.wait(2 * time.Second)
		bob.look("keys-" + title)
		keys := slices.DeleteFunc(bob.gameWords(), func(line string) bool { return !strings.Contains(line, "thrust}") })
		if len(keys) != 1 || !strings.HasPrefix(keys[0], "{left}") {
			t.Errorf("%s tells of the keys %q", title, keys)
		}
	}
}

func TestInARoomADuelCallsItsPlayersByTheirInitials(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Duel", "", "BOB")[0]
	p.start()
	ann.look("names")
	if lines := ann.gameWords(); !slices.Contains(lines, "PLAYER 1") || !slices.Contains(lines, "BOB") {
		t.Errorf("with initials for only the second player, the screen has %q", lines)
	}
	if verdict := string(ann.Draw().Reword([]byte("ROUND TO PLAYER 2!"))); verdict != "ROUND TO BOB!" {
		t.Errorf("the verdict is %q", verdict)
	}
	ann.launcher.leave()
	if p.step(); ann.Draw().Reword != nil {
		t.Error("the names outlast the room")
	}
}

func TestInARoomADuellistIsShownTheKeysAtTheStart(t *testing.T) {
	p := newParty(t)
	bob := p.meet("Duel", "ANN", "BOB")[1]
	p.start()
	lines := func(fire input.Key) int {
		bob.prefs.change(func(s *settings.Settings) { s.Rebind("player1.fire", fire, nil) })
		return len(bob.Draw().Segments)
	}
	atFirst := lines("l") != lines("leftshift")
	p.wait(tagLasts)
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
	if !bob.visit().bout.done() {
		t.Fatal("the run has not been caught up with")
	}
	bob.launcher.leave()
	replays := bob.replays()
	if history := bob.kept().History(); len(replays) != 1 || len(bob.scores()) != 1 || len(history) != 1 {
		t.Errorf("there are %d replays, %d scores and %d games in the history", len(replays), len(bob.scores()), len(history))
	}
}

func TestAFileThatIsDroppedInARoomDoesNotEndItsGame(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	link, err := replay.Fragment(ann.visit().bout.session().Replay())
	if err != nil {
		t.Fatal(err)
	}
	ann.Open(LinkArrival(link))
	ann.finishTasks()
	p.wait(time.Second)
	ann.wantScreen("playing")
	bob.wantScreen("playing")
	if !ann.noticed("Leave the room") {
		t.Errorf("the notices are %v", *ann.notices)
	}
}
