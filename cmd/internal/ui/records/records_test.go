package records

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/controls"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func open(t *testing.T, scores int) (*kittest.Player, *Records) {
	p, games := kittest.New(t, host.Platform{}), append(catalog.Games(), storetest.Tally())
	r := &Records{Shell: p.Shell, Games: games, Store: store.New(&files.Memory{}, games)}
	for points := range scores {
		r.Store.Keep(storetest.Lost(storetest.Scoring(1 + points)))
	}
	r.Store.Wait()
	r.TitleRow().Do()
	p.Send()
	return p, r
}

func TestHighScoresOpenOnATableThatHasSomeAndInitialsCanBeCorrected(t *testing.T) {
	p, r := open(t, 2)
	p.Pick("High scores")
	for keys, want := range map[string]string{"q d k x": "QDK", "a b backspace 7": "A7", "pad:down pad:right pad:a pad:down pad:a pad:up pad:up": "BO"} {
		p.Keys("tab " + keys + " enter")
		if p.WantScreen("scores"); r.kept().Table("tally")[0].Initials != want || !p.Says(want) {
			t.Errorf("%q gave %q, want %q", keys, r.kept().Table("tally")[0].Initials, want)
		}
	}
}

func TestRecentGamesListsThemAllNarrowsToOneCoinAndDeletesAfterAQuestion(t *testing.T) {
	p, r := open(t, 120)
	p.Pick("Recent games")
	focused := func() string { return p.Page().Rows[p.Focus()].Cells[0] }
	for _, step := range []struct{ keys, want string }{
		{"down", "119 points"}, {"up up enter", "70 points"}, {"up enter", "20 points"}, {"up up", "1 points"}, {"right down", "119 points"},
	} {
		if p.Keys(step.keys); focused() != step.want || !p.Window.Holds(p.Place(&p.Elements[slices.IndexFunc(p.Elements, func(e kit.Element) bool { return e.Stop == p.Focus() })]).Centre()) {
			t.Fatalf("after %q it is on %q, want %q in sight", step.keys, focused(), step.want)
		}
	}
	for answer, games := range []int{120, 119} {
		p.Keys("tab")
		p.Pick("Delete it", []string{"No", "Yes"}[answer])
		r.Store.Wait()
		if p.Send(); !p.Says(fmt.Sprint("of ", games)) {
			t.Errorf("there are not %d games", games)
		}
	}
	if table := r.kept().Table("tally"); focused() != "118 points" || table[1].Score != 118 || len(table) != keep.TableSize {
		t.Errorf("it is on %q, and the table has %d scores", focused(), len(table))
	}
}

func TestTheRecordsTurnByKeyPadAndPointer(t *testing.T) {
	p, _ := open(t, 1)
	p.Pick("Medals and records")
	for _, c := range []struct {
		keys, tab string
		sheets    int
	}{{"right", "Figures", 2}, {"pad:right", "Chart", 1}, {"right", "Calendar", 2}} {
		if p.Keys(c.keys); p.Page().List != c.tab || len(p.Page().Rows) != c.sheets {
			t.Errorf("after %s the tab is %s, with %d sheets", c.keys, p.Page().List, len(p.Page().Rows))
		}
	}
	if p.Tap("Medals", "Duel"); p.Page().List != "Medals" || p.Focus() != p.Row("Duel") {
		t.Errorf("the clicks led to row %d of %s", p.Focus(), p.Page().List)
	}
}

// years returns three games a day, with scores that grow.
func years(n int) (h keep.History) {
	luck, now, games := rand.New(rand.NewPCG(1, 1)), time.Now().UTC(), catalog.Games()
	for ago := 365 * n; ago >= 0; ago-- {
		date := now.AddDate(0, 0, -ago)
		for _, coin := range []string{"quarter", "sprint", "daily-voyage"} {
			g, _ := game.Find(games, coin)
			stamp, _ := g.Stamp(keep.Seeds{}.For(g, date), nil)
			h = append(h, &keep.Entry{Table: keep.TableOf(g, stamp), Header: replay.Header{
				ID: replay.NewID(), Date: date, Coin: stamp, Phase: space.Won, Own: replay.Own{Ended: true},
				Score: 1000 + 10*luck.IntN(5*(365*n-ago)+500), Ticks: 5000 + luck.IntN(3000+ago),
			}})
		}
	}
	return h
}

func TestTenYearsMakeAChartNoLargerThanOne(t *testing.T) {
	g, history := objects.QuarterGame(), years(10)
	series := history.Series(g)[0]
	ch, best := newChart(g, series), slices.MaxFunc(series.Runs, func(a, b *keep.Entry) int { return a.Score - b.Score }).Score
	if len(ch.columns) != chartColumns || ch.columns[chartColumns-1].best != best || ch.step*chartLines < best {
		t.Errorf("%d columns end at %+v on a scale of %d; the best is %d", len(ch.columns), ch.columns[len(ch.columns)-1], ch.step, best)
	}
}

func TestAPhonesKeyboardMendsTheLastLetterOrStartsAfresh(t *testing.T) {
	for want, edits := range map[string][]string{"ABD": {"AB", "ABD"}, "XY": {"ABCx", "Xy"}} {
		p, r := open(t, 0)
		r.Store.Remember(keep.Facts{Initials: "ABC"})
		r.AskInitials(func(string) {})
		p.Send()
		for _, text := range edits {
			p.Send(controls.Event{Kind: controls.Edited, Element: p.Find("Your initials"), Name: "Your initials", Text: text})
		}
		if got := p.Page().Entry.Text; got != want {
			t.Errorf("%q gave %q", edits, got)
		}
	}
}
