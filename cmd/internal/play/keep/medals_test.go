package keep

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/sprint"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func (d *diary) Medals() Medals    { return d.medals }
func (d *diary) Award(news Medals) { d.medals = d.medals.With(news) }
func (d *diary) Record(r Run)      { d.runs = append(d.runs, r) }

// spinner starts the main game with two medals for shots fired: one easy, one out of reach.
func spinner() (*Keeper, *diary) {
	shots := func() game.Judge {
		n := 0
		return func(e space.Event, _ *space.Mix) int {
			if e.Kind == objects.Fired {
				n++
			}
			return n
		}
	}
	g, d := objects.QuarterGame(), &diary{saves: Saves{}}
	g.Medals = append(g.Medals, game.Medal{Name: "easy", Goal: 30, Judge: shots}, game.Medal{Name: "hard", Goal: 1e6, Judge: shots})
	k := NewKeeper([]game.Game{g}, d, Seeds{Fixed: new(uint64(1))})
	_ = k.NewGame(g, nil)
	return k, d
}

func (k *Keeper) spin(ticks int) {
	for ; ticks > 0 && k.Result() == nil; ticks-- {
		k.Advance(input.Held{input.Left | input.Fire*input.Buttons(k.session.Ticks()%2)})
	}
}

func (k *Keeper) comeBack(t *testing.T, place Place) {
	k.Leave()
	s, err := session.Load(k.games, k.store.Saves()[place])
	if err != nil {
		t.Fatal(err)
	}
	k.Resume(place, s)
}

func TestAGameThatIsContinuedIsJudgedAndCountedAsIfNeverLeft(t *testing.T) {
	whole, unbroken := spinner()
	whole.spin(1e6)
	k, d := spinner()
	for range 3 {
		k.spin(310)
		k.comeBack(t, Continue)
	}
	k.spin(1e6)

	if got, want := k.session.Feats.Progress, whole.session.Feats.Progress; !slices.Equal(got, want) || d.medals["hard"] != unbroken.medals["hard"] {
		t.Errorf("the progress is %v, want %v", got, want)
	}
	got, want := HistoryOf(d.runs).Totals(""), HistoryOf(unbroken.runs).Totals("")
	if !reflect.DeepEqual(got, want) || len(d.runs) != 4 || got.Games != 1 || got.Counts[objects.Fired] != int64(d.medals["hard"].Best) {
		t.Errorf("the totals of %d accounts are %+v, want %+v", len(d.runs), got, want)
	}
}

func TestOnlyAnUnmarkedGameEarnsMedalsAndACopyIsNotCounted(t *testing.T) {
	for _, c := range []struct {
		name  string
		mark  func(*Keeper)
		wins  bool
		games int
	}{
		{"plain", func(*Keeper) {}, true, 1},
		{"assisted", func(k *Keeper) { k.Elapse(0, true) }, false, 1},
		{"reloaded", func(k *Keeper) { k.SaveIn(Slots[0], nil); k.comeBack(t, Slots[0]) }, false, 0},
	} {
		k, d := spinner()
		c.mark(k)
		k.spin(1e6)
		easy := func(m game.Medal) bool { return m.Name == "easy" }
		near, pointed := k.Nearest()
		told := slices.ContainsFunc(k.Unannounced(), easy) && k.Unannounced() == nil
		if (len(d.medals) > 0) != c.wins || told != c.wins || pointed != c.wins || easy(near.Medal) || HistoryOf(d.runs).Totals("").Games != c.games {
			t.Errorf("%s: the medals are %v, the nearest is %q and the runs are %+v", c.name, d.medals, near.Name, d.runs)
		}
	}
}

func TestTheNearestMedalIsTheOneWithMostOfItsGoalDone(t *testing.T) {
	k, d := spinner()
	for shots := k.session.Feats.Progress[len(k.session.Game.Medals)-1:]; shots[0] < 29; {
		k.spin(1)
	}
	if near, _ := k.Nearest(); near.Name != "easy" || near.Progress != 29 || d.medals.Has(near.Medal) {
		t.Errorf("it is %s, at %d", near.Name, near.Progress)
	}
}

func TestACalendarHasEachDaysBestAndCountsTheDaysInARow(t *testing.T) {
	var h History
	for _, r := range []Run{
		{Seed: 20260227, Ticks: 50, Phase: space.Lost},
		{Seed: 20260228, Ticks: 900, Phase: space.Won}, {Seed: 20260228, Ticks: 800, Phase: space.Won},
		{Seed: 20260228, Ticks: 700, Phase: space.Won, Marks: replay.Marks{Assisted: true}},
		{Seed: 20260301, Ticks: 600, Phase: space.Won, Marks: replay.Marks{Assisted: true}},
	} {
		r.Coin, r.Table = "sprint", TableOf(sprint.Game(), space.Stamp{Seed: r.Seed})
		h = append(h, r)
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
	if series := h.Series(sprint.Game()); len(series) != 1 || len(series[0].Runs) != 4 {
		t.Errorf("the series are %+v", series)
	}
}
