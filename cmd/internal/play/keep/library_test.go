package keep

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/objects/sprint"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// played returns the item of a record that claims some figures. Each is later than the last.
func played(l *Library, coin string, score int, ended bool) Item {
	g, _ := game.Find(catalog.Games(), coin)
	stamp, _ := g.Stamp(1, nil)
	serial := l.NextSerial()
	return ItemOf(&replay.Replay{Header: replay.Header{
		ID: replay.Hex(serial), Date: time.UnixMilli(serial), Coin: stamp, Score: score, Ticks: 1000,
		Own: replay.Own{Role: replay.Played, Serial: serial, Ended: ended},
	}})
}

func TestATableOfTenIsTheSameInAnyOrder(t *testing.T) {
	// A score is its points, then * if it is marked, or ? if it has no replay.
	for _, c := range []struct{ name, scores, want string }{
		{"the best first", "10 30 20", "30 20 10"},
		{"the earlier of equals first", "20* 20 20?", "20* 20 20?"},
		{"the worst drops off", "1 2 3 4 5 6 7 8 9 10 11", "11 10 9 8 7 6 5 4 3 2"},
		{"a marked or unverified score pushes no plain one off", "1 2 3 4 5 6 7 8 9 10 98* 99?", "10 9 8 7 6 5 4 3 2 1"},
		{"the best of those has the place that is left", "1 2 3 4 5 6 7 8 9 98* 99?", "99? 9 8 7 6 5 4 3 2 1"},
	} {
		var items []Item
		clock := NewLibrary(nil)
		for score := range strings.FieldsSeq(c.scores) {
			points, _ := strconv.Atoi(strings.TrimRight(score, "*?"))
			it := played(clock, "quarter", points, true)
			it.Record.Marks.Assisted = strings.HasSuffix(score, "*")
			if h := it.Record; strings.HasSuffix(score, "?") {
				it = Item{Name: it.Name, Facts: &Facts{Scores: []OldGame{{ID: h.ID, Date: h.Date, Table: "quarter", Score: points}}}}
			}
			items = append(items, it)
		}
		for seed := range uint64(10) {
			l := NewLibrary(catalog.Games())
			for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(items)) {
				l.Add(items[i])
				l.Add(items[i])
			}
			var got []string
			for _, e := range l.Table("quarter") {
				got = append(got, e.Result()+strings.TrimPrefix(e.Name(), "---"))
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("%s: the table is %q", c.name, got)
			}
		}
	}
}

func TestWhichGameContinueAndUndoBringBack(t *testing.T) {
	type kept struct {
		coin  string
		score int
		ended bool
	}
	const none = -1
	for _, c := range []struct {
		name       string
		games      []kept
		next, undo int // of those; undo is from the last
	}{
		{"the last", []kept{{"quarter", 10, false}, {"quarter", 20, false}}, 1, 0},
		{"none after a finished game", []kept{{"quarter", 10, false}, {"quarter", 20, true}}, none, 0},
		{"one with a score before one without", []kept{{"quarter", 10, false}, {"quarter", 0, false}, {"quarter", 0, true}}, 0, 0},
		{"practice points do not count", []kept{{"quarter", 10, false}, {"school", 50, false}}, 0, 0},
		{"one without, if there is no other", []kept{{"quarter", 10, true}, {"flight", 0, false}}, 1, none},
	} {
		l := NewLibrary(catalog.Games())
		var ids []replay.Hex
		for _, g := range c.games {
			it := played(l, g.coin, g.score, g.ended)
			ids = append(ids, it.Record.ID)
			l.Add(it)
		}
		which := func(e *Entry) int {
			return slices.IndexFunc(ids, func(id replay.Hex) bool { return e != nil && e.ID == id })
		}
		if next, undo := which(l.Continue()), which(l.Undo(ids[len(ids)-1])); next != c.next || undo != c.undo {
			t.Errorf("%s: Continue has game %d, and Undo %d", c.name, next, undo)
		}
	}
}

func TestAGameFromAClockThatWasWrongDoesNotKeepContinue(t *testing.T) {
	l := NewLibrary(catalog.Games())
	future := played(l, "quarter", 10, false)
	future.Record.Own.Serial += time.Hour.Milliseconds()
	l.Add(future)
	l.Add(played(l, "quarter", 20, false))
	if got := l.Continue().Score; got != 20 {
		t.Errorf("Continue has the game with %d points", got)
	}
}

func TestARecordsNameNeverChanges(t *testing.T) {
	r := &replay.Replay{Buttons: input.Script{{Ticks: 300, Held: input.Held{input.Fire, input.Left}}}, Header: replay.Header{
		ID: 1, Date: time.Unix(1e9, 0), Coin: space.Stamp{Name: "duel", Seed: 2, Rules: 2, Options: map[string]string{"b": "1", "a": "2"}},
		Marks: replay.Marks{Assisted: true, Computer: true, TakenOver: true, Reloaded: true}, Ticks: 300, Score: 3, Wave: 4, Phase: space.Won, Hash: 5,
		Own: replay.Own{Role: replay.Played, Seat: 2, Serial: 6, Ended: true, Slot: 1},
	}}
	if got := NameOf(r); got != "3562be55052b38ca" {
		t.Errorf("it is %s, so no stored record would be read", got)
	}
}

func TestACalendarHasEachDaysBestOfTheGamesBegunOnIt(t *testing.T) {
	var h History
	assisted := replay.Marks{Assisted: true}
	for _, g := range []struct {
		seed  uint64
		begun string
		replay.Header
	}{
		{20260227, "2026-02-27 23:59:59", replay.Header{Ticks: 50, Phase: space.Lost}},
		{20260228, "2026-02-28 10:00:00", replay.Header{Ticks: 900, Phase: space.Won}},
		{20260228, "2026-02-28 10:00:00", replay.Header{Ticks: 800, Phase: space.Won}},
		{20260228, "2026-02-28 10:00:00", replay.Header{Ticks: 700, Phase: space.Won, Marks: assisted}},
		{20260301, "2026-03-01 00:00:00", replay.Header{Ticks: 600, Phase: space.Won, Marks: assisted}},
		{20260226, "2026-03-01 00:00:00", replay.Header{Ticks: 500, Phase: space.Won}},
		{20260302, "2026-03-01 00:00:00", replay.Header{Ticks: 500, Phase: space.Won}},
	} {
		e := &Entry{Header: g.Header}
		e.Coin, e.Own.Ended = space.Stamp{Name: "sprint", Seed: g.seed}, true
		e.Begun, _ = time.Parse(time.DateTime, g.begun)
		e.Date, e.Table = e.Begun.Add(time.Minute), TableOf(sprint.Game(), e.Coin)
		h = append(h, e)
	}
	days := h.Calendar(sprint.Game())
	if want := (Calendar{20260227: {1, 0, false}, 20260228: {3, 800, false}, 20260301: {1, 600, true}}); !reflect.DeepEqual(days, want) {
		t.Errorf("the days are %v", days)
	}
	for day, want := range map[int]int{1: 3, 2: 3, 3: 0} {
		if got := days.Streak(time.Date(2026, 3, day, 12, 0, 0, 0, time.UTC)); got != want {
			t.Errorf("on %d March the streak is %d, want %d", day, got, want)
		}
	}
	if series := h.Series(sprint.Game()); len(series) != 1 || len(series[0].Runs) != 6 {
		t.Errorf("the series are %+v", series)
	}
}

func TestADailySeedIsTheDateInUTCUnlessOneIsFixed(t *testing.T) {
	lateInNewYork := time.Date(2026, 12, 24, 23, 0, 0, 0, time.FixedZone("", -5*60*60))
	for want, seeds := range map[uint64]Seeds{20261225: {}, 3: {Fixed: new(uint64(3))}} {
		if got := seeds.For(sprint.Game(), lateInNewYork); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
