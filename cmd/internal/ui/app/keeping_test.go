package app

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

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

func (d *driver) open(file Arrival) {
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
	first.until(func() bool { return first.top.Name() == "lost" })
	first.store.Wait()
	if third.choose("Continue"); !third.noticed("in another window") {
		t.Errorf("going on from the finished game gives %v", *third.notices)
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
	d.open(ArrivalOf("a.zip", friend.backup()))
	d.choose("Add it to mine")
	d.score()
	d.keys("p f12")
	d.choose("Save game", "Slot 1")
	if d.noticed("Saved") || d.noticed("Screenshot") || d.noticed("has been added") || !d.noticed("not been added") || len(d.scores()) > 0 {
		t.Errorf("the notices are %v", *d.notices)
	}
	f.FailWhen(nil)
	if d.aSecondLater(); !d.noticed("Saved in slot 1") || !d.noticed("Screenshot") {
		t.Errorf("once there is room, they are %v", *d.notices)
	}
}

func TestABackupsSettingsAreTakenOnlyIfChosen(t *testing.T) {
	friend := launch(t, Config{})
	friend.lose()
	friend.prefs.change(func(s *settings.Settings) { s.Speed = 70 })
	for choice, speed := range map[string]int{"Add it to mine": 100, "Add it, and take its settings": 70} {
		d := launch(t, Config{})
		d.open(ArrivalOf("a.zip", friend.backup()))
		d.look("import")
		d.choose(choice)
		if !d.noticed("new games: 1; new scores: 1") || d.relaunch().prefs.Speed != speed {
			t.Errorf("%s: the speed is %d, and the notices %v", choice, d.prefs.Speed, *d.notices)
		}
	}
}

func TestAHostThatMayClearTheGamesIsAskedNotToOnceThereAreSome(t *testing.T) {
	asked := 0
	d := launch(t, Config{Host: Host{Protect: func(refused func()) { asked++; refused() }}})
	before := asked
	d.lose()
	d.keys("escape")
	if before != 0 || asked != 1 || !d.noticed("Save all my data") {
		t.Errorf("it was asked %d times, and then %d", before, asked)
	}
}

// sprintLink returns the link of a sprint that ABC has won, on seed 1.
func sprintLink(t *testing.T) (link string) {
	friend := launch(t, Config{Coin: "sprint", Host: Host{OfferLink: func(fragment string) { link = fragment }}})
	friend.flyOn()
	friend.choose("Enter your initials")
	friend.keys("a b c enter")
	friend.choose("Share a link")
	return link
}

func TestAFriendsLinkIsKeptWithTheirInitialsAndCanBeWatchedOrRaced(t *testing.T) {
	link := sprintLink(t)
	d := launch(t, Config{Open: new(LinkArrival(link))})
	d.look("link")
	if heading := d.top.(*dialog).heading; heading != "A game from ABC" {
		t.Errorf("the question is %q", heading)
	}
	d.choose("Watch it")
	d.wantScreen("replay")
	d = d.relaunch()
	d.open(LinkArrival(link))
	d.keys("escape")
	d.choose("Recent games")
	if rows := d.menu().items; len(rows) != 1 || !strings.HasPrefix(rows[0].cells[0], "ABC: won in") || len(d.scores())+len(d.kept().History()) > 0 {
		t.Fatalf("the rows are %+v, with %d scores", rows, len(d.scores()))
	}
	d.keys("tab")
	if d.choose("Race it"); d.launcher.playing.ghost.tape.Replay.Seats[0].Name != "ABC" {
		t.Error("the ghost is not the friend's")
	}
}

func TestALinksSeedLastsForItsGameAndItsRetries(t *testing.T) {
	today := keep.Seeds{}.For(game.Game{Daily: true}, time.Now())
	raced := launch(t, Config{FirstSeed: new(uint64(9)), Open: new(LinkArrival(sprintLink(t)))})
	raced.choose("Race it")
	for seed, d := range map[uint64]*driver{1: raced, 7: launch(t, Config{Coin: "quarter", FirstSeed: new(uint64(7))})} {
		d.keys("r")
		d.keeper.End()
		d.wait(60)
		d.choose("Play again")
		if ghost := d.launcher.playing.ghost; d.session().Stamp.Seed != seed || (ghost != nil) != (d == raced) {
			t.Errorf("a retry has seed %d, want %d, and the ghost %v", d.session().Stamp.Seed, seed, ghost)
		}
		d.launcher.leave()
		d.send()
		d.choose("Daily sprint")
		if ghost := d.launcher.playing.ghost; d.session().Stamp.Seed < today || ghost != nil && ghost.tape.Replay.Seats[0].Name != "" {
			t.Errorf("after seed %d the menu gives seed %d, and the ghost %v", seed, d.session().Stamp.Seed, ghost)
		}
	}
}

func TestTheViewerShowsWhoseGameItIsAndItsMarks(t *testing.T) {
	d := launch(t, Config{})
	d.prefs.HoldToFire = true
	d.lose()
	d.wait(60)
	d.choose("Enter your initials")
	d.keys("a b c enter")
	d.choose("Watch the replay")
	d.wait(300)
	d.look("viewer")
	if got := strings.Fields(d.top.(*viewer).credit); !slices.Equal(got, []string{"ABC", "seed", "1", "*", "assisted"}) {
		t.Errorf("it shows %q", got)
	}
}

func TestRecentGamesListsThemAllNarrowsToOneCoinAndDeletesAfterAQuestion(t *testing.T) {
	d := launch(t, Config{Games: []game.Game{storetest.Tally()}})
	for points := range 100 {
		d.store.Keep(storetest.Lost(storetest.Scoring(1 + points)))
	}
	d.lose()
	d.keys("escape")
	d.choose("Recent games")
	list := d.top.(*recent)
	selected := func() string { return list.items[list.at].label + " " + list.items[list.at].cells[0] }
	d.look("recent")
	for _, step := range []struct{ keys, want string }{
		{"down", "tally 100 points"}, {strings.Repeat("down ", 70), "tally 30 points"}, {strings.Repeat("up ", 72), "tally 1 points"},
		{"right right", "tally 100 points"}, {"down", "tally 99 points"},
	} {
		if d.keys(step.keys); selected() != step.want || list.at < list.first || list.at >= list.first+maxRows {
			t.Fatalf("after %q it is on %q, want %q", step.keys, selected(), step.want)
		}
	}
	for answer, games := range []int{101, 100} {
		d.keys("tab")
		d.look("recent-more")
		d.choose("Delete it")
		d.look("recent-delete")
		d.choose([]string{"No", "Yes"}[answer])
		if d.aSecondLater(); len(d.games()) != games {
			t.Errorf("there are %d games, want %d", len(d.games()), games)
		}
	}
	if table := d.kept().Table("tally"); selected() != "tally 98 points" || table[1].Score != 98 || len(table) != keep.TableSize {
		t.Errorf("it is on %q, and the table has %d scores", selected(), len(table))
	}
}

func TestAnyUnfinishedGameCanBeGoneOnWithFromRecentGames(t *testing.T) {
	d := launch(t, Config{})
	d.score()
	hash := d.session().Mix.Hash()
	for range unfinishedShown + 5 {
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
