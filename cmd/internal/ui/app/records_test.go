package app

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func (d *driver) recordsPage() recordsPage {
	r := d.top.(*recordsScreen)
	return r.pages[r.page]
}

func TestAMedalIsAnnouncedShownOnTheResultAndKept(t *testing.T) {
	g := objects.QuarterGame()
	g.Name, g.Medals = "easy", []game.Medal{g.Medals[len(g.Medals)-1], {Name: "easy/start", Title: "Starter", Judge: func() game.Judge {
		return func(space.Event, *space.Mix) int { return 1 }
	}}}
	d := launch(t, Config{Games: []game.Game{g}, Coin: "easy"})
	if !d.noticed("Medal won: Starter") {
		t.Error("it was not announced")
	}
	d.keeper.End()
	d.wait(1)
	if h := d.top.(*result).honours; len(h) != 2 || h[0].heading != "Medal won: Starter" || h[1].detail != g.Medals[0].How {
		t.Errorf("the result shows %v", h)
	}
	if !d.relaunch().kept().Medals().Has(g.Medals[1]) {
		t.Error("it was not kept")
	}
}

func TestTheRecordsTurnByKeyPadAndPointer(t *testing.T) {
	d := launch(t, Config{})
	d.lose()
	d.keys("escape")
	d.choose("Medals and records")
	for _, c := range []struct {
		keys, page string
		sheets     int
	}{{"down", "Medals", 6}, {"right", "Figures", 2}, {"pad:right", "Chart", 1}, {"right", "Calendar", 2}} {
		d.keys(c.keys)
		if page := d.recordsPage(); page.name != c.page || len(page.sheets) != c.sheets {
			t.Errorf("after %s the page is %s, with %d sheets", c.keys, page.name, len(page.sheets))
		}
	}
	for _, at := range [][2]float64{{160, 715}, {100, sheetTop - 2*rowPitch}} {
		d.send(controls.Event{Kind: controls.PointerDown, X: at[0], Y: at[1]}, controls.Event{Kind: controls.PointerUp, X: at[0], Y: at[1]})
	}
	if d.recordsPage().name != "Medals" || d.menu().at != 2 {
		t.Errorf("the clicks led to row %d of %s", d.menu().at, d.recordsPage().name)
	}
	d.keys("escape")
	d.wantScreen("past")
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

func TestAFirstSprintHasTheParRunForItsGhost(t *testing.T) {
	d := launch(t, Config{Coin: "sprint"})
	p := d.launcher.playing
	if p.ghost == nil || p.ghost.tape.Ended != p.par.regular || p.par.expert == 0 {
		t.Fatalf("the ghost is %v and the par %+v", p.ghost, p.par)
	}
	d.launcher.retry()
	if d.tasks.busy() || d.launcher.playing.ghost == nil {
		t.Error("a restart works the par out again")
	}
}
