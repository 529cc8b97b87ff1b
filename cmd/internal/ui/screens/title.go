package screens

import (
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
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
	field    field
	games    []game.Game
	kept     records
	version  int // of the records that the menu shows
	launcher *launcher
	replays  *replays
	prefs    *preferences

	age     time.Duration
	banner  string
	table   table
	keys    []keyRow
	keyLine string // the first of them, for under the high scores
}

func newTitle(sh shell, name string, games []game.Game, kept records, l *launcher, r *replays, prefs *preferences) *title {
	attract := session.Attract(games[0], rand.Uint64())
	_, mix := attract.View()
	report.Log(sh.log, mix)
	t := &title{
		base: base{shell: sh, name: "title"}, field: field{source: attract}, games: games, kept: kept,
		launcher: l, replays: r, prefs: prefs, banner: strings.ToUpper(name), keys: keyRows(games[0]),
	}
	for _, row := range t.keys[:4] {
		t.keyLine += row.first + " " + row.what + "     "
	}
	t.keyLine = strings.TrimSpace(t.keyLine)
	return t
}

func (t *title) Opaque() bool { return true }
func (t *title) still() bool  { return false }

func (t *title) Enter() {
	scores, saved, main := t.kept.Scores(), t.kept.Saves()[keep.Continue], t.games[0]
	t.version, t.table = t.kept.Version(), newTable(scores.Table(main.Name))

	var items []item
	for i, g := range t.games {
		it := item{label: titleOf(g), about: g.About, do: func() { t.launcher.askOptions(&t.base, g) }}
		if _, teaches := g.Stages(); teaches && len(t.kept.Profile().Passed) == 0 {
			it.do = func() { t.launcher.newGame(g, map[string]string{}) } // a newcomer begins at the beginning
			if scores.Empty() && saved == nil {
				it.value = "new? start here"
			}
		}
		items = append(items, it)
		if i == 0 && saved != nil {
			items = append(items, item{label: "Continue", about: summary(saved.Header), do: func() { t.launcher.load(keep.Continue) }})
		}
	}
	t.set(append(items,
		item{label: "Load game", about: "Go on from a slot, or from a game that was left unfinished.", do: func() { askToLoad(&t.base, t.kept, t.launcher.load) }},
		item{label: "High scores", about: "The best games, each ready to be watched.", do: func() {
			t.open(newScores(t.shell, t.kept.Scores(), main.Name, t.replays.watchStored))
		}},
		item{label: "Recent games", about: "Watch any of the last twenty, and take over where you like.", do: func() { t.replays.askToWatch(&t.base) }},
		item{label: "Settings", about: "Keys, sound, picture and assists.", do: func() { t.open(newSettings(t.shell, t.prefs, main)) }},
		item{label: "Quit", do: func() { t.askToQuit("") }},
	)...)
}

func (t *title) press(p controls.Press) {
	switch {
	case p.Kind == controls.Down && p.Command == controls.Duel:
		t.launcher.duel()
	case backsOut(p):
		t.askToQuit("")
	default:
		t.menu.press(p, t.mixer)
	}
}

// update plays the attract game, which makes no sound.
func (t *title) update(dt time.Duration) {
	t.age += dt
	t.field.advance(dt, 1, onlooker{})
	if t.version != t.kept.Version() {
		t.Enter()
	}
}

func (t *title) draw(c *vector.Canvas) {
	t.field.draw(c, 0.5)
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
