package app

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/room"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

func (g *guest) ticks() int { return g.session().Ticks() }

func (g *guest) typeText(text string) {
	for _, r := range text {
		g.send(controls.Event{Kind: controls.Typed, Rune: r})
	}
}

// flyOut has the computer's pilot press a player's keys, until their game has ended.
func (g *guest) flyOut() {
	pilot, held := g.session().Game.Pilot(g.flight.Ship, 3), input.Buttons(0)
	keys := map[input.Buttons]input.Key{input.Left: "d", input.Right: "f", input.Thrust: "j", input.Fire: "k"}
	for !g.done() {
		_, mix := g.flight.Source.View()
		next := pilot(mix, held)
		for button, key := range keys {
			if next.Has(button) && !held.Has(button) {
				g.pending = append(g.pending, controls.Event{Kind: controls.Down, Key: key})
			} else if held.Has(button) && !next.Has(button) {
				g.pending = append(g.pending, controls.Event{Kind: controls.Up, Key: key})
			}
		}
		held = next
		g.party.step()
	}
}

func TestOnlyADuelsWinnerHasAScoreAndEveryoneHasItsReplay(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Duel", "ANN", "BOB")[0], p.players[1]
	ann.look("lobby")
	p.start()
	eve := p.arrive("EVE")
	eve.choose("Play together")
	eve.look("together")
	eve.choose("Join")
	eve.typeText(ann.copied)
	eve.look("join")
	eve.choose("Only watch")
	p.until("watching", eve)
	eve.look("watching")
	bob.flyOut()
	p.until("outcome")
	p.wait(time.Second)

	winner, loser := bob, ann
	if ann.Page().Heading == "YOU WIN" {
		winner, loser = ann, bob
	}
	if scores := winner.scores(); len(scores) != 1 || scores[0].Initials != winner.kept().Profile().Initials || len(loser.scores())+len(eve.scores()) > 0 {
		t.Errorf("the winner has %v, the loser %v and the watcher %v", scores, loser.scores(), eve.scores())
	}
	for g, want := range map[*guest][]space.Phase{winner: {space.Won}, loser: {space.Lost}, eve: nil} {
		var phases []space.Phase
		g.store.Wait()
		for _, run := range g.kept().History() {
			phases = append(phases, run.Phase)
		}
		if !reflect.DeepEqual(phases, want) || !reflect.DeepEqual(g.replays(), winner.replays()) || len(g.replays()) != 1 {
			t.Errorf("%s has the history %v, want %v, and %d replays", g.kept().Profile().Initials, phases, want, len(g.replays()))
		}
	}
	if _, err := session.OpenTape(ann.config.Games, ann.replays()[0]); err != nil {
		t.Error(err)
	}

	ann.choose("Play again")
	p.wait(time.Second)
	bob.wantScreen("outcome")
	bob.look("outcome")
	bob.keys("r")
	p.until("playing", ann, bob)
	p.wait(time.Second / 2)
	bob.look("countdown")
}

func TestPartnersShareAScoreAndEitherSetOfKeysFliesYourOwnShip(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	for range 10 {
		bob.keys("k")
		p.wait(time.Second / 2)
	}
	bob.look("coop")
	if players := ann.session().Mix.Status().Players; players[0].Shots != 0 || players[1].Shots == 0 {
		t.Errorf("the second player fired with the first's key, and the tallies are %+v", players)
	}
	p.until("outcome")
	ann.look("coop-outcome")
	if a, b := ann.scores(), bob.scores(); len(a) != 1 || len(b) != 1 || a[0].Score != b[0].Score || b[0].Initials != "BOB" {
		t.Errorf("their scores are %v and %v", a, b)
	}
}

func TestPausingStopsBothAndGoingOnOrRestartingTakesBoth(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	bob.send(controls.Event{Kind: controls.Away})
	p.wait(6 * time.Second)
	bob.wantScreen("playing")

	bob.keys("p")
	p.until("paused")
	stopped := ann.ticks()
	bob.choose("Ready to go on")
	ann.choose("Settings")
	p.wait(15 * time.Second) // longer than a server bears silence
	bob.wantScreen("paused")
	bob.look("paused")
	if ann.ticks() != stopped {
		t.Errorf("the game went from tick %d to %d while paused", stopped, ann.ticks())
	}
	ann.keys("escape escape")
	p.until("playing")

	ann.keys("q")
	p.wait(2 * time.Second)
	bob.look("asked")
	if !bob.shows("ANN would like") || bob.ticks() <= stopped {
		t.Errorf("after one quarter the other is asked %q, on tick %d", bob.written(), bob.ticks())
	}
	bob.keys("q")
	p.wait(time.Second)
	if ann.room().Game.Number != 2 || len(ann.replays()) != 1 {
		t.Errorf("after two quarters it is game %d, with %d replays kept", ann.room().Game.Number, len(ann.replays()))
	}
}

func TestADroppedPlayerIsWaitedForAndThenTheComputerCanTakeOver(t *testing.T) {
	p := newParty(t)
	ann, bob := p.meet("Co-op", "ANN", "BOB")[0], p.players[1]
	p.start()
	bob.unplug()
	p.until("waiting")
	ann.look("waiting")
	bob.down = false
	p.until("playing")
	p.wait(6 * time.Second)

	bob.unplug()
	p.wait(protocol.RejoinWithin - time.Second)
	ann.wantScreen("waiting")
	p.until("deserted")
	ann.look("deserted")
	bob.choose("Leave")
	if bob.wantScreen("title"); len(bob.replays()) != 1 {
		t.Errorf("the one who left has %d replays", len(bob.replays()))
	}
	ann.choose("Go on with the computer")
	p.wait(3 * time.Second)
	ann.keys("escape")
	stopped := ann.ticks()
	p.wait(time.Second)
	if ann.ticks() != stopped || p.hosting != 0 {
		t.Errorf("alone and paused, the game went from tick %d to %d, with %d servers running", stopped, ann.ticks(), p.hosting)
	}
	ann.choose("Resume")
	p.wait(3 * time.Second)
	if err := ann.Close(); err != nil {
		t.Fatal(err)
	}
	if r := ann.replays()[0]; !r.Marks.Computer || r.Ticks <= stopped {
		t.Errorf("the game that went on is kept as %+v", r.Header)
	}
}

// joinInAPage adds a guest who keeps a ticket, as a tab does, and returns what to reload them with.
func (p *party) joinInAPage(t *testing.T, address string) (*guest, Config) {
	link, _ := protocol.ParseLink(address)
	joining := &guest{party: p}
	page := Config{Online: room.Online{Join: &link, Tickets: joining}}
	joining.start(t.TempDir(), page)
	p.players = append(p.players, joining)
	return joining, page
}

func TestAReloadedPlayerHasTheirSeatBackAndNoGameTwice(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Co-op", "ANN")[0]
	bob, page := p.joinInAPage(t, ann.copied)
	reload := func() {
		bob.SaveAtOnce()
		if len(bob.replays()) != 1 {
			t.Errorf("a page that is closing has kept %d replays", len(bob.replays()))
		}
		bob.wires[len(bob.wires)-1].Close()
		bob.start(bob.dir, page)
	}
	p.until("initials", bob)
	bob.keys("b o b enter")
	p.wait(time.Second)
	if name := ann.room().Players[1].Name; name != "BOB" {
		t.Errorf("the guest is called %s", name)
	}
	p.start()
	p.wait(10 * time.Second)
	reload()
	p.until("playing")
	p.until("outcome")
	reload()
	p.until("outcome")
	if !reflect.DeepEqual(bob.replays(), ann.replays()) || len(bob.scores()) != 1 {
		t.Errorf("the guest has %d replays and the scores %v", len(bob.replays()), bob.scores())
	}
}

func TestGamesThatDifferAreStoppedWithBothRecordsAndNoScore(t *testing.T) {
	p := newParty(t)
	ann := p.meet("Co-op", "ANN", "BOB")[0]
	p.start()
	for _, o := range ann.session().Mix.Objects() {
		space.BodyOf(o).Pos.X += space.Px
	}
	p.until("differed")
	ann.look("differed")
	for _, g := range p.players {
		accounts := slices.DeleteFunc(g.games(), func(e *keep.Entry) bool { return e.Own.Role != replay.Unsound })
		if len(accounts) != 2 || len(g.scores()) > 0 {
			t.Errorf("there are %d accounts and the scores %v", len(accounts), g.scores())
		}
	}
}

func TestARacerKeepsTheirOwnRunAndThenWatchesTheRest(t *testing.T) {
	p := newParty(t)
	racers := p.meet("Daily sprint", "ANN", "BOB", "CAT", "DAN", "EVE")
	ann, cat := racers[0], racers[2]
	ann.look("race-lobby")
	p.start()
	for i, g := range racers[1:] {
		g.keys(strings.Repeat("d ", i))
		g.send(controls.Event{Key: "j"}, controls.Event{Key: input.Key([]string{"d", "f"}[i%2])})
		p.wait(time.Second / 3)
		g.send(controls.Event{Kind: controls.Up, Key: "j"}, controls.Event{Kind: controls.Up, Key: "d"}, controls.Event{Kind: controls.Up, Key: "f"})
	}
	ann.look("race")
	cat.flyOut()
	p.wait(time.Second)
	cat.look("race-finished")
	if scores := cat.scores(); len(scores) != 1 || scores[0].Ticks != cat.ticks() || len(ann.scores()) > 0 {
		t.Errorf("the winner has %v, and one who has not finished %v", scores, ann.scores())
	}
	for _, g := range racers {
		if g != cat && g != ann {
			g.leave()
		}
	}
	ann.flyOut()
	p.until("outcome", ann, cat)
	p.wait(time.Second)
	ann.look("race-outcome")
	if heading := ann.Page().Heading; heading != "CAT WINS" {
		t.Errorf("the heading is %q", heading)
	}
}
