package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/ui/room"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

// closeTab ends a guest's program with no warning, and starts another on the same files.
func (g *guest) closeTab(config Config) {
	g.store.Wait()
	g.wires[len(g.wires)-1].Close()
	g.ticket = host.Ticket{}
	g.start(g.dir, config)
}

func joining(address string) Config {
	link, _ := protocol.ParseLink(address)
	return Config{Online: room.Online{Join: &link}}
}

// scoreTogether has a player shoot until their game has scored.
func (p *party) scoreTogether(g *guest) {
	for g.session().Score() == 0 {
		g.keys("k d")
		p.wait(5 * frame)
	}
}

func TestWhenTheRoomIsGoneItsGameIsAnOrdinaryOne(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Voyage", "ANN", "BOB")[0], p.players[1]
	p.start()
	p.scoreTogether(bob)
	ann.leave()
	p.until("deserted", bob)
	bob.choose("Go on with the computer")
	p.wait(11 * time.Second)
	bob.look("alone")
	played := bob.session().Ticks()

	bob.closeTab(Config{})
	bob.choose("Continue", "Resume")
	if lost := played - bob.session().Ticks(); lost > 615 || !bob.session().Seats[0].Marks.Computer {
		t.Fatalf("%d ticks are lost, and the seats are %+v", lost, bob.session().Seats)
	}
	p.wait(2 * time.Second)
	before := bob.session().Mix.Status().Players[1].Shots
	for range 10 {
		bob.keys("k")
		p.wait(time.Second / 2)
	}
	if bob.session().Mix.Status().Players[1].Shots == before {
		t.Error("the player's keys do not fly the ship that they had")
	}
	hash := bob.session().Mix.Hash()
	bob.keys("q p")
	bob.choose("Undo restart")
	bob.wantGame(hash, replay.Marks{Computer: true})
	bob.keeper.End()
	if scores := bob.scores(); len(scores) != 1 || scores[0].Name() != "BOB*" || len(bob.games()) != 1 {
		t.Errorf("of %d games, the scores are %v", len(bob.games()), scores)
	}
}

func TestARoomsGameIsAutosavedAndItsScoreStoredBeforeItsResultShows(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	p.scoreTogether(bob)
	p.wait(9 * time.Second)
	bob.store.Wait()
	if saved := launchIn(t, bob.dir, Config{}).kept().Continue(); saved == nil || saved.Score == 0 || bob.ticks()-saved.Ticks > 615 {
		t.Errorf("at tick %d the autosave is %+v", bob.ticks(), saved)
	}
	for !bob.session().OutOfShips() {
		p.step()
	}
	p.wait(time.Second)
	bob.closeTab(Config{})
	if len(bob.scores()) != 1 || bob.scores()[0].Score != ann.session().Score() || bob.offers("Continue") {
		t.Errorf("the scores are %v", bob.scores())
	}
}

func TestADuelIsKeptFromEachPlayersOwnSide(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Duel", "ANN", "BOB")[0], p.players[1]
	p.start()
	eve := p.arrive("EVE")
	eve.start(eve.dir, joining(ann.copied))
	p.until("watching", eve)
	eve.look("third")
	if !eve.noticed("The seats are taken. You get one when") {
		t.Errorf("the third is told %v", eve.Said())
	}
	for ann.Top().Name() != "outcome" { // she jumps until that has lost her the match
		ann.keys("space")
		p.wait(4 * frame)
	}
	p.until("outcome")
	eve.look("third-outcome")
	for g, want := range map[*guest]string{ann: "lost", bob: "won in", eve: "watched"} {
		if got := g.App.games.Cells(g.games()[0].Header)[1]; !strings.HasPrefix(got, want) || len(g.games()) != 1 {
			t.Errorf("of %d games, the first is %q, want %q", len(g.games()), got, want)
		}
	}
	hers, his := ann.kept().History().Totals("").Counts, bob.kept().History().Totals("").Counts
	if hers[objects.Jumped] == 0 || his[objects.Jumped] > 0 || his[objects.ShipLost] >= hers[objects.ShipLost] {
		t.Errorf("her figures are %v, and his %v", hers, his)
	}
}

func TestAnAssistMarksItsOwnSeatEvenThroughAReload(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	for _, on := range []bool{true, false} {
		bob.prefs.Change(func(s *settings.Settings) { s.HoldToFire = on })
		p.wait(time.Second)
	}
	bob.closeTab(joining(ann.copied))
	p.until("outcome")
	if a, b := ann.scores()[0], bob.scores()[0]; a.Name() != "ANN" || b.Name() != "BOB*" || a.Seats != b.Seats {
		t.Errorf("the scores are %s, with the seats %+v, and %s, with %+v", a.Name(), a.Seats, b.Name(), b.Seats)
	}
}

func TestTheLastRacerToFinishWinsEvenIfTheyLeaveAtOnce(t *testing.T) {
	for _, closes := range []bool{false, true} {
		p := newParty(t)
		racers := p.meet("Daily sprint", "ANN", "BOB", "CAT")
		ann, bob, cat := racers[0], racers[1], racers[2]
		p.start()
		eve := p.arrive("EVE")
		eve.start(eve.dir, joining(ann.copied))
		for !bob.done() || !cat.done() {
			ann.flight.Wait = time.Hour // she has not set off yet
			bob.keys("space")
			cat.keys("space")
			p.wait(4 * frame)
		}
		ann.flight.Wait = 0
		ann.flyOut()
		ann.leave()
		if closes {
			p.hub.Close("the host has left")
		}
		p.until("outcome", bob, eve)
		for _, g := range []*guest{bob, eve} {
			if heading := g.Page().Heading; heading != "ANN WINS" {
				t.Errorf("the heading is %q", heading)
			}
		}
		if seen := eve.games(); len(seen) != 1 || seen[0].Phase != space.Won || seen[0].Hash != ann.scores()[0].Hash {
			t.Errorf("the watcher has %+v", seen)
		}
	}
}

func TestAWatcherFollowsAnotherWhenTheirRacerGivesUp(t *testing.T) {
	p := newParty(t)
	racers := p.meet("Daily sprint", "ANN", "BOB", "CAT")
	p.start()
	eve := p.arrive("EVE")
	eve.start(eve.dir, joining(racers[0].copied))
	p.until("watching", eve)
	eve.rooms.Client().Race().Followed = 2
	racers[2].leave()
	p.wait(3 * time.Second)
	before := eve.ticks()
	if p.wait(time.Second); eve.rooms.Client().Race().Followed == 2 || eve.ticks() < before+50 {
		t.Errorf("the watcher follows seat %d, from tick %d to %d", eve.rooms.Client().Race().Followed, before, eve.ticks())
	}
}

func TestTheLinkGivesAPlayerTheirSeatBackButNotWhileTheyAreInIt(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	bob.store.Wait()
	second := p.arrive("")
	second.start(bob.dir, joining(ann.copied))
	p.until("watching", second)
	second.leave()

	bob.closeTab(joining(ann.copied))
	p.until("playing", ann, bob)
	p.until("outcome", ann, bob)
	p.wait(time.Second)
	bob.choose("Leave")
	bob.store.Wait()
	bob.start(bob.dir, joining(ann.copied))
	p.until("outcome", bob)
	p.wait(time.Second)
	if state := ann.room().Players[1].Presence; state != protocol.Here || len(bob.games()) != 1 {
		t.Errorf("the host sees %v, and the guest has %d games", state, len(bob.games()))
	}
	ann.choose("Play again")
	bob.choose("Play again")
	p.until("playing", ann, bob)
}

func TestWhatEndsAGameForOthersAsksFirstAndTheyAreTold(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Voyage", "ANN", "BOB")[0], p.players[1]
	p.start()
	p.scoreTogether(bob)
	eve := p.arrive("EVE")
	eve.start(eve.dir, joining(ann.copied))
	ann.keys("p")
	p.until("paused")
	p.wait(time.Second)
	eve.keys("escape")
	eve.wantScreen("confirm")
	bob.choose("Leave", "No")
	ann.choose("Back to the lobby")
	ann.look("back-to-lobby")
	ann.choose("No", "Back to the lobby", "Yes")
	p.until("lobby")
	eve.look("lobby-full")
	if !bob.noticed("ANN has stopped the game") || bob.kept().Continue() == nil || !eve.as.Says("seats are taken") {
		t.Errorf("the guest is told %v, and the third %q", bob.Said(), eve.written())
	}
}

func TestTakingOverFromARoomsResultAsksFirst(t *testing.T) {
	p := newParty(t)
	bob := p.meet("Co-op", "ANN", "BOB")[1]
	p.start()
	p.until("outcome")
	p.wait(time.Second)
	bob.choose("Watch the replay")
	bob.keys("enter")
	if bob.choose("No"); !bob.InRoom() {
		t.Error("he has left")
	}
	bob.keys("enter")
	bob.choose("Yes")
	if bob.wantScreen("playing"); bob.InRoom() || !bob.session().Marks.TakenOver {
		t.Errorf("the game is marked %q", bob.session().Marks)
	}
}

func TestAGuestWithNoInitialsIsAskedOnceAndCanSignLater(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Co-op", "ANN")[0]
	bob, _ := p.joinInAPage(t, ann.copied)
	p.until("initials", bob)
	bob.keys("escape")
	ann.choose("Ready", "Your initials")
	ann.keys("n e w enter")
	p.wait(time.Second)
	if host := bob.room().Players[0]; host.Name != "NEW" || !host.Vote.Ready {
		t.Errorf("after changing her initials, the host is %+v", host)
	}
	bob.choose("Ready")
	p.until("outcome")
	p.wait(time.Second)
	bob.look("outcome-unsigned")
	bob.choose("Sign your score")
	bob.keys("b o b enter")
	if p.step(); bob.scores()[0].Initials != "BOB" || bob.offers("Sign your score") {
		t.Errorf("the score is %+v", bob.scores()[0])
	}
}

func TestALobbyWaitsMinutesForItsHost(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Duel", "ANN")[0]
	const away = 5 * time.Minute // in which her phone runs none of the game
	p.players = nil
	ann.wires[0].Close()
	p.wait(away)
	bob := p.arrive("BOB")
	bob.start(bob.dir, joining(ann.copied))
	p.until("lobby")
	ann.Frame(nil, away)
	p.players = append(p.players, ann)
	p.wait(2 * time.Second)
	if ann.rows()[1].Choice == nil || slices.ContainsFunc(bob.room().Players, func(p protocol.Player) bool { return p.Presence != protocol.Here }) {
		t.Errorf("the room is %+v", bob.room())
	}
}

func TestARoomThatWasAskedForAndNeverEnteredIsAFailure(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Duel", "ANN")[0]
	for _, down := range []bool{true, false} {
		bob := p.arrive("BOB")
		bob.down = down
		bob.start(bob.dir, joining(ann.copied))
		p.wait(time.Second)
		if err := bob.Close(); (err != nil) != down || down && !strings.Contains(err.Error(), "cannot be reached") {
			t.Errorf("with the server down (%v), quitting gives %v", down, err)
		}
	}
}
