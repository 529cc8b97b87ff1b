package app

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/space/game"
)

// aSecondLater lets the store look for other copies' work, and the screen show it.
func (d *driver) aSecondLater() {
	d.wait(62)
	d.store.Wait()
	d.wait(20)
	d.finishTasks()
}

func (d *driver) backup() []byte {
	d.store.Wait()
	var packed bytes.Buffer
	if err := d.store.Pack(d.t.Context(), &packed); err != nil {
		d.t.Fatal(err)
	}
	return packed.Bytes()
}

func (d *driver) open(file host.Arrival) {
	d.Open(file)
	d.send()
}

func TestAGameWhoseProgramIsKilledIsAsIfLeft(t *testing.T) {
	for _, drifting := range []bool{false, true} {
		d := launch(t, Config{})
		d.score()
		d.wait(8*60 + 1)
		d.until(func() bool { return !drifting || d.session().OutOfShips() })
		d.store.Wait()
		after := launchIn(t, d.dir, Config{})
		continues := after.offers("Continue")
		after.keys("q")
		totals := after.kept().History().Totals("")
		if totals.Games != 1 || totals.Counts["fire"] == 0 || (len(after.scores()) == 1) != drifting || continues == drifting {
			t.Errorf("drifting: %v; the totals are %+v, with %d scores", drifting, totals, len(after.scores()))
		}
	}
}

func TestASecondCopySeesTheFirstsSlotAndItsFinishedGame(t *testing.T) {
	first := launch(t, Config{})
	first.score()
	first.keys("p")
	first.store.Wait()
	second, third := launchIn(t, first.dir, Config{}), launchIn(t, first.dir, Config{})
	second.keys("q p")
	first.choose("Save game", "Slot 2")
	first.store.Wait()
	second.choose("Save game")
	second.aSecondLater()
	second.choose("Slot 2")
	second.wantScreen("confirm")

	first.choose("Resume")
	first.until(func() bool { return first.Top().Name() == "lost" })
	first.store.Wait()
	if third.choose("Continue"); !third.noticed("in another window") {
		t.Errorf("going on from the finished game gives %v", third.Said())
	}
	if third.aSecondLater(); third.offers("Continue") || len(third.scores()) != 1 {
		t.Errorf("Continue is still offered, with %d scores", len(third.scores()))
	}
}

func TestSavedAndAddedAreSaidOnlyWhenTrue(t *testing.T) {
	friend := launch(t, Config{})
	friend.lose()
	f := &storetest.Faulty{Files: &files.Memory{}}
	d := launch(t, Config{Files: f})
	f.FailWhen(func(operation, _ string) bool { return operation == "write" })
	d.open(host.ArrivalOf("a.zip", friend.backup()))
	d.choose("Add it to mine")
	d.score()
	d.keys("p f12")
	d.choose("Save game", "Slot 1")
	if d.noticed("Saved") || d.noticed("Screenshot") || d.noticed("has been added") || !d.noticed("not been added") || len(d.scores()) > 0 {
		t.Errorf("the notices are %v", d.Said())
	}
	f.FailWhen(nil)
	if d.aSecondLater(); !d.noticed("Saved in slot 1") || !d.noticed("Screenshot") {
		t.Errorf("once there is room, they are %v", d.Said())
	}
}

func TestABackupsSettingsAreTakenOnlyIfChosen(t *testing.T) {
	friend := launch(t, Config{})
	friend.lose()
	friend.prefs.Change(func(s *settings.Settings) { s.Speed = 70 })
	for choice, speed := range map[string]int{"Add it to mine": 100, "Add it, and take its settings": 70} {
		d := launch(t, Config{})
		d.open(host.ArrivalOf("a.zip", friend.backup()))
		d.look("import")
		d.choose(choice)
		if !d.noticed("new games: 1; new scores: 1") || d.relaunch().prefs.Speed != speed {
			t.Errorf("%s: the speed is %d, and the notices %v", choice, d.prefs.Speed, d.Said())
		}
	}
}

func TestAHostThatMayClearTheGamesIsAskedNotToOnceThereAreSome(t *testing.T) {
	asked := 0
	d := launch(t, Config{Host: host.Platform{Protect: func(refused func()) { asked++; refused() }}})
	before := asked
	d.lose()
	d.keys("escape")
	if before != 0 || asked != 1 || !d.noticed("Save all my data") {
		t.Errorf("it was asked %d times, and then %d", before, asked)
	}
}

// sprintLink returns the link of a sprint that ABC has won, on seed 1.
func sprintLink(t *testing.T) (link string) {
	friend := launch(t, Config{Coin: "sprint", Host: host.Platform{OfferLink: func(fragment string) { link = fragment }}})
	friend.flyOn()
	friend.choose("Sign your score")
	friend.keys("a b c enter")
	friend.choose("Share a link")
	return link
}

func TestAFriendsLinkIsKeptWithTheirInitialsAndCanBeWatchedOrRaced(t *testing.T) {
	link := sprintLink(t)
	d := launch(t, Config{Open: new(host.LinkArrival(link))})
	d.look("link")
	if heading := d.Page().Heading; heading != "A game from ABC" {
		t.Errorf("the question is %q", heading)
	}
	d.choose("Watch it")
	d.wantScreen("replay")
	d = d.relaunch()
	d.open(host.LinkArrival(link))
	d.keys("escape")
	d.choose("Recent games")
	if rows := d.rows(); len(rows) != 1 || !strings.HasPrefix(rows[0].Cells[0], "ABC: won in") || len(d.scores())+len(d.kept().History()) > 0 {
		t.Fatalf("the rows are %+v, with %d scores", rows, len(d.scores()))
	}
	d.keys("tab")
	if d.choose("Race it"); d.local.Ghost().Replay.Seats[0].Name != "ABC" {
		t.Error("the ghost is not the friend's")
	}
}

func TestALinksSeedLastsForItsGameAndItsRetries(t *testing.T) {
	today := keep.Seeds{}.For(game.Game{Daily: true}, time.Now())
	raced := launch(t, Config{FirstSeed: new(uint64(9)), Open: new(host.LinkArrival(sprintLink(t)))})
	raced.choose("Race it")
	for seed, d := range map[uint64]*driver{1: raced, 7: launch(t, Config{Coin: "quarter", FirstSeed: new(uint64(7))})} {
		d.keys("r")
		d.keeper.End()
		d.wait(60)
		d.choose("Play again")
		if ghost := d.local.Ghost(); d.session().Stamp.Seed != seed || (ghost != nil) != (d == raced) {
			t.Errorf("a retry has seed %d, want %d, and the ghost %v", d.session().Stamp.Seed, seed, ghost)
		}
		d.leave()
		d.send()
		d.choose("Daily sprint")
		if ghost := d.local.Ghost(); d.session().Stamp.Seed < today || ghost != nil && ghost.Replay.Seats[0].Name != "" {
			t.Errorf("after seed %d the menu gives seed %d, and the ghost %v", seed, d.session().Stamp.Seed, ghost)
		}
	}
}

func TestTheViewerShowsWhoseGameItIsAndItsMarks(t *testing.T) {
	d := launch(t, Config{})
	d.prefs.HoldToFire = true
	d.lose()
	d.wait(60)
	d.choose("Sign your score")
	d.keys("a b c enter")
	d.choose("Watch the replay")
	d.wait(300)
	d.look("viewer")
	if !d.shows("ABC     seed 1     * assisted") {
		t.Errorf("it shows %q", d.written())
	}
}

func TestAnyUnfinishedGameCanBeGoneOnWithFromRecentGames(t *testing.T) {
	d := launch(t, Config{})
	d.score()
	hash := d.session().Mix.Hash()
	for range 25 {
		d.score()
	}
	d = d.relaunch()
	d.choose("Load game")
	d.look("slots")
	d.keys("escape")
	d.choose("Recent games")
	d.keys("up tab")
	d.choose("Go on with it")
	d.wantGame(hash, replay.Marks{})
}
