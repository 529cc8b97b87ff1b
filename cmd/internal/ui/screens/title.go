package screens

import (
	"math"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

const (
	titleTurn   = 9 * time.Second // of the keys, and then of the high scores
	promptCycle = 2400 * time.Millisecond
)

// title is the menu, over the attract game.
type title struct {
	base
	menu
	clock   pace.Clock
	age     time.Duration
	flown   input.Held
	banner  string
	table   table
	keys    []keyRow
	keyLine string // the first of them, for under the high scores
}

func newTitle(a *App) *title {
	t := &title{base: base{App: a, name: "title"}, banner: strings.ToUpper(a.Name), keys: keyRows(a.Games[0])}
	for _, row := range t.keys[:4] {
		t.keyLine += row.first + " " + row.what + "     "
	}
	t.keyLine = strings.TrimSpace(t.keyLine)
	return t
}

func (t *title) Opaque() bool { return true }
func (t *title) still() bool  { return false }

func (t *title) Enter() {
	scores, profile := t.store.Scores(), t.store.Profile()
	saved, _ := t.store.Saved(store.Continue)
	t.table = newTable(scores.Table(t.Games[0].Name))

	var items []item
	for i, game := range t.Games {
		it := item{label: titleOf(game), about: game.About, do: func() { t.askOptions(game, game.Options, map[string]string{}) }}
		if _, teaches := stagesOf(game); teaches && len(profile.Passed) == 0 {
			it.do = func() { t.askOptions(game, nil, nil) } // a newcomer begins at the beginning
			if len(scores) == 0 && saved == nil {
				it.value = "new? start here"
			}
		}
		if items = append(items, it); i == 0 && saved != nil {
			items = append(items, item{label: "Continue", about: summary(saved.Header), do: func() { t.load(store.Continue) }})
		}
	}
	t.set(append(items,
		item{label: "Load game", about: "Go on from one of the three slots.", do: t.askToLoad},
		item{label: "High scores", about: "The best games, each ready to be watched.", do: func() { t.open(newScores(t.App)) }},
		item{label: "Recent games", about: "Watch any of the last twenty, and take over where you like.", do: t.askToWatch},
		item{label: "Settings", about: "Keys, sound, picture and assists.", do: func() { t.open(newSettings(t.App)) }},
		item{label: "Quit", do: func() { t.askToQuit("") }},
	)...)
}

func (t *title) askToWatch() {
	games := t.store.Recent()
	if len(games) == 0 {
		t.notices.say("No games have been played yet.")
		return
	}
	var choices []item
	for _, h := range games {
		choices = append(choices, item{label: roughClock(h.Ticks), value: summary(h), about: marksNote(h.Marks)})
	}
	t.ask(newChoice(t.App, "Watch which game?", 0, choices), func(a answer) { t.watchStored(games[a.index].ID) })
}

func (t *title) press(p controls.Press) {
	switch {
	case p.Kind == controls.Down && p.Command == controls.Duel:
		t.duel()
	case backsOut(p):
		t.askToQuit("")
	default:
		t.menu.press(p, &t.Mixer)
	}
}

// update plays the attract game, which makes no sound.
func (t *title) update(dt time.Duration) {
	t.age += dt
	for range t.clock.Advance(dt, 1) {
		t.flown[0] = t.Games[0].Pilot(0, game.Best)(t.session.Mix, t.flown[0])
		t.session.Mix.Step(t.flown)
	}
}

func (t *title) draw(c *vector.Canvas) {
	c.Mix(t.session.Game, t.session.Mix, t.clock.Lag(), 0.5)
	if t.covered {
		return
	}
	c.Text(middle, 618, within(820, verbatim(centred(100, 1))), t.banner)
	pulse := 1.0
	if !c.Calm {
		pulse = 0.7 + 0.3*math.Cos(2*math.Pi*t.age.Seconds()/promptCycle.Seconds())
	}
	prompt := "press {confirm} to start        {quarter} insert quarter"
	if t.at > 0 {
		prompt = "press {confirm} to choose        {quarter} insert quarter"
	}
	c.Text(middle, 550, centred(itemSize, pulse), prompt)

	top := 478 - rowPitch*float64(max(11-t.rows(), 0))/3
	t.menu.draw(c, 100, 488, top)
	c.Text(middle, 62, centred(bodySize, soft), t.about())
	if len(t.table) > 0 && t.age/titleTurn%2 == 1 {
		c.Text(736, top, centred(itemSize, 1), "HIGH SCORES")
		t.table.draw(c, 520, top-64, 0.8, -1)
		c.Text(middle, 22, centred(smallSize, soft), t.keyLine)
	} else {
		t.drawKeys(c, 606, top)
	}
}

// keyRow is a line of the table of keys.
type keyRow struct{ what, first, second string }

func keyRows(g game.Game) (rows []keyRow) {
	for _, b := range controls.FlightButtons {
		row := keyRow{g.Label(b.Button), b.Keys[0], b.Keys[1]}
		switch b.Button {
		case input.Right: // it shares Left's line
			row, rows = keyRow{"turn", rows[0].first + " " + row.first, rows[0].second + " " + row.second}, nil
		case input.Fire:
			row.second = "{fire_alone} " + row.second
		}
		rows = append(rows, row)
	}
	return append(rows, keyRow{"pause", "{pause}", "{back}"}, keyRow{"what is that?", "{query}", ""}, keyRow{"say again", "{history}", ""})
}

func (t *title) drawKeys(c *vector.Canvas, x, y float64) {
	for _, row := range t.keys {
		c.Text(x+90, y, right(bodySize, soft), row.what)
		c.Text(x+114, y, within(100, left(bodySize, 1)), row.first)
		c.Text(x+226, y, within(150, left(bodySize, soft)), row.second)
		y -= 42
	}
}
