package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	// titleFrameRate is enough for rocks that drift behind a menu, which may be left open for hours.
	titleFrameRate = 30
	// newcomerScores is how many scores a player has before the title stops offering help.
	newcomerScores = 3
	// refillEvery spares the frames while thousands of games are being read.
	refillEvery = 250 * time.Millisecond
	// textClearance is how near to the title's text the rocks begin to fade, in pixels.
	textClearance = 50
)

// title is the menu, with the attract game round it.
type title struct {
	base
	menu
	field       field
	games       []game.Game
	kept        *keep.Library
	version     int // of the library that the menu shows
	sinceFilled time.Duration
	launcher    *launcher
	replays     *replays
	prefs       *preferences

	banner   string
	keys     string // the flight keys, in a line
	newcomer bool
}

func newTitle(sh shell, name string, games []game.Game, kept *keep.Library, l *launcher, r *replays, prefs *preferences) *title {
	attract := session.Attract(games[0], rand.Uint64())
	_, mix := attract.View()
	report.Log(sh.log, mix)
	return &title{
		base: base{shell: sh, name: "title"}, field: field{source: attract}, games: games, kept: kept,
		launcher: l, replays: r, prefs: prefs, banner: strings.ToUpper(name), keys: flightKeys(games[0]),
	}
}

func (t *title) Opaque() bool { return true }
func (t *title) still() bool  { return false }

func (t *title) Enter() {
	t.sinceFilled = 0
	t.version, t.newcomer = t.kept.Version(), !t.launcher.store.HasScores(newcomerScores)
	items := append(append(t.waysToPlay(), t.launcher.together.titleItems(&t.base)...),
		item{label: "Scores and saves", value: medalCount(t.games, t.kept.Medals()), do: func() { t.open(t.newPast()) }},
		item{label: "Settings", do: func() { t.open(newSettings(t.shell, t.prefs, t.games[0])) }},
	)
	t.refill(t.withQuit(items, t.quit)...)
}

func (t *title) waysToPlay() (items []item) {
	starts := func(g game.Game) func() { return func() { t.launcher.choose(&t.base, g) } }
	if saved := t.kept.Continue(); saved != nil {
		items = append(items, item{label: "Continue", about: t.words.summary(saved.Header), do: func() { t.launcher.load(saved) }})
	}
	items = append(items, item{label: "Play", do: starts(t.games[0])})
	if i := slices.IndexFunc(t.games, teaches); i > 0 && t.newcomer && len(t.kept.Profile().Passed) == 0 {
		items = append(items, item{label: titleOf(t.games[i]), value: "new? start here", do: starts(t.games[i])})
	}
	if len(t.games) > 1 {
		items = append(items, item{label: "Games", value: headline(t.games[1:]), do: func() {
			t.open(newGamesPage(t.shell, t.games, t.kept, t.launcher.choose))
		}})
	}
	return items
}

func teaches(g game.Game) bool {
	_, staged := g.Stages()
	return staged
}

// headline names the newest of some games, and counts the rest.
func headline(games []game.Game) string {
	name := titleOf(games[newest(games)])
	if len(games) == 1 {
		return name
	}
	return fmt.Sprintf("%s and %d more", name, len(games)-1)
}

// newest returns the index of the last game that is not a daily one.
func newest(games []game.Game) (index int) {
	for i, g := range games {
		if !g.Daily {
			index = i
		}
	}
	return index
}

// newPast returns the menu of what has been played before.
func (t *title) newPast() screen {
	l := t.launcher
	d := newLiveDialog(t.shell, "past", "SCORES AND SAVES", t.stack.Cancel)
	d.deaf = 0
	rows := []item{
		{label: "High scores", about: "The best games, each ready to be watched.", do: func() {
			d.open(newScores(t.shell, t.kept, l.store.Remember, t.games[0].Name, t.replays.watchStored))
		}},
		l.recordsItem(&d.base),
		{label: "Recent games", about: "All of them, by date: watch one, go on with it, or delete it.", do: func() { d.open(newRecent(l)) }},
		{label: "Load game", about: "Go on from a slot, or from a game that was left unfinished.", do: func() {
			var inContinue replay.Hex
			if saved := t.kept.Continue(); saved != nil {
				inContinue = saved.ID
			}
			l.askToLoad(&d.base, inContinue)
		}},
	}
	d.fill = func() { d.set(slices.Concat(rows, l.dataItems())...) }
	return d
}

// offersPresets is false once there are keys of the player's own, which a stray arrow must not replace,
// and for a player who has no keys.
func (t *title) offersPresets() bool {
	return t.newcomer && t.prefs.Preset() >= 0 && !t.prefs.controls.OnTouch()
}

func (t *title) press(p controls.Press) {
	switch across, _ := arrow(p); {
	case p.Kind == controls.Down && p.Command == controls.Duel:
		t.launcher.duel()
	case backsOut(p) && !t.inPage: // it may be one press too many on the way out of the menus
		t.confirm("Quit?", "", t.quit)
	case across != 0 && t.offersPresets():
		t.prefs.usePreset(t.prefs.Preset() + across)
		t.mixer.Click(false)
	case p.ClickedOn(presetSpot):
		t.prefs.usePreset(p.Spot.Index)
		t.mixer.Click(false)
	default:
		t.menu.press(p, t.mixer)
	}
}

// update plays the attract game, which makes no sound.
func (t *title) update(dt time.Duration) {
	t.field.advance(dt, 1, onlooker{})
	t.sinceFilled += dt
	if t.version != t.kept.Version() && t.sinceFilled > refillEvery {
		t.Enter()
	}
}

func (t *title) draw(c *vector.Canvas) {
	t.field.draw(c, 0.8)
	if t.covered {
		return
	}
	const bannerY, menuY = 580, 480
	banner := within(820, verbatim(centred(84, 1)))
	banner.Ink = space.Player1Ink
	about, half := within(720, centred(smallSize, soft)), min(t.width(c), 720)/2
	aboutY := menuY - rowPitch*float64(t.rows()) - 10
	keepClear(c, min(c.Measure(banner, t.banner), banner.Fit), bannerY, bannerY+banner.Size)
	keepClear(c, max(2*half+60, c.Measure(about, t.about())), aboutY, bannerY)
	const prompt = "{quarter} insert quarter"
	small := centred(smallSize, soft)
	promptY := 40.0
	if t.prefs.controls.OnTouch() { // closer, so that all can be shown larger
		promptY = aboutY - 36
		wide := max(half+60, min(c.Measure(banner, t.banner), banner.Fit)/2)
		about.Fit = 2 * wide
		c.Focus = vector.Rect{Left: middle - wide, Right: middle + wide, Bottom: promptY, Top: bannerY + banner.Size}
	}
	keepClear(c, c.Measure(small, prompt), promptY, promptY+10)
	if t.offersPresets() { // the last to be cleared, since fading dims text too
		keepClear(c, c.Measure(small, t.keys), 100, 164)
		drawPresets(c, 148, t.prefs.Preset())
		c.Text(middle, 104, small, t.keys)
	}
	c.Text(middle, bannerY, banner, t.banner)
	t.menu.draw(c, middle-half+12, middle+half+12, menuY)
	c.Text(middle, aboutY, about, t.about())
	drawHints(c, middle, promptY, small, prompt)
}

// keepClear fades the rocks away from some centred text.
func keepClear(c *vector.Canvas, width, bottom, top float64) {
	const margin = 10
	c.Fade(vector.Rect{Left: middle - width/2 - margin, Right: middle + width/2 + margin, Bottom: bottom - margin, Top: top + margin}, textClearance)
}
