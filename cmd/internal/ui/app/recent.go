package app

import (
	"cmp"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
)

// recent lists every kept game, the latest first. Left and right narrow it to one coin's.
type recent struct {
	base
	menu     // holds only the rows near the selected one, since there may be thousands
	launcher *launcher

	version int // of the library, as last asked for
	reading bool
	all     []*keep.Entry
	coins   []string // those that have games, after "" for all of them
	coin    string
	shown   []*keep.Entry
	offset  int // of the menu's first item in those
}

func newRecent(l *launcher) *recent {
	return &recent{base: base{shell: l.shell, name: "recent"}, launcher: l, coins: []string{""}}
}

func (r *recent) Enter() { r.read() }

func (r *recent) update(time.Duration) {
	if !r.reading && r.version != r.launcher.kept.Version() {
		r.read()
	}
}

func (r *recent) read() {
	kept := r.launcher.kept
	r.version, r.reading = kept.Version(), true
	r.tasks.start(func() func() {
		all, coins := kept.Entries(func(e *keep.Entry) bool { return e.Listed }), []string{""}
		for _, g := range r.launcher.games {
			if slices.ContainsFunc(all, func(e *keep.Entry) bool { return e.Coin.Name == g.Name }) {
				coins = append(coins, g.Name)
			}
		}
		return func() {
			r.all, r.coins = all, coins
			r.reading = false
			r.narrow(r.coin, r.selected())
		}
	})
}

func (r *recent) selected() int { return r.offset + r.at }

func (r *recent) narrow(coin string, selected int) {
	r.coin = coin
	r.shown = slices.DeleteFunc(slices.Clone(r.all), func(e *keep.Entry) bool { return coin != "" && e.Coin.Name != coin })
	r.show(selected)
}

// show selects a game, and fills the menu with those round it.
func (r *recent) show(index int) {
	index = max(min(index, len(r.shown)-1), 0)
	top := r.offset + r.first
	r.offset = max(index-2*maxRows, 0)
	r.items = nil
	for _, e := range r.shown[r.offset:min(index+2*maxRows, len(r.shown))] {
		cells := r.words.cells(e.Header)
		r.items = append(r.items, item{label: cells[0], cells: cells[1:], about: aboutEntry(e), do: func() { r.launcher.replays.watchStored(e) }})
	}
	r.first = max(min(top-r.offset, len(r.items)-maxRows), 0)
	r.moveTo(index - r.offset)
}

func (r *recent) press(p controls.Press) {
	switch across, down := arrow(p); {
	case backsOut(p):
		r.stack.Cancel()
	case across != 0:
		r.narrow(r.coins[(slices.Index(r.coins, r.coin)+across+len(r.coins))%len(r.coins)], 0)
	case len(r.shown) == 0:
		return
	case p.Kind == controls.Down && p.Command == controls.More:
		r.askWhatToDo(r.shown[r.selected()])
	case down != 0 && p.Kind != controls.Wheel:
		r.show((r.selected() + down + len(r.shown)) % len(r.shown))
	default:
		before := r.selected()
		r.menu.press(p, r.mixer)
		if r.selected() != before && !p.Kind.Points() || p.Kind == controls.Wheel || p.ClickedOn(scrollSpot) {
			r.show(r.selected())
		}
		return
	}
	r.mixer.Click(false)
}

func (r *recent) askWhatToDo(e *keep.Entry) {
	l := r.launcher
	var actions []item
	if e.Verified() {
		actions = append(actions, item{label: "Watch it", do: func() { l.replays.watchStored(e) }})
	}
	if e.Verified() && r.words.game(e.Coin.Name).Ghost != 0 {
		actions = append(actions, raceItem(func() { r.tasks.await(l.replays.open(e, session.OpenTape, l.raceGhost)) }))
	}
	if e.Resumable() {
		actions = append(actions, item{label: "Go on with it", do: func() { l.load(e) }})
	}
	actions = append(actions, item{label: "Delete it", do: func() { r.askToDelete(e) }})
	question := newChoice(r.shell, "This game", 0, slices.Clone(actions))
	question.lines, question.quoting = []string{r.words.summary(e.Header)}, true
	r.ask(question, func(a answer) { actions[a.index].do() })
}

func (r *recent) askToDelete(e *keep.Entry) {
	question := newConfirm(r.shell, "Delete this game?", r.words.summary(e.Header))
	question.lines = append(question.lines, "Its replay, its score and its share of your figures go.", "Restoring a backup that has it brings it back.")
	question.quoting = true
	r.ask(question, func(a answer) {
		if a.index == answerYes {
			r.launcher.store.Delete(e, func() { r.notices.say("The game has been deleted.") })
		}
	})
}

func (r *recent) draw(c *vector.Canvas) {
	if r.covered {
		return
	}
	const half = 390.0
	y := panel(c, 2*half+130, 680, "RECENT GAMES", "{menu.left} {menu.right} which games     {confirm} watch     {more} more     {back} back")
	heading := cmp.Or(titleOf(r.words.game(r.coin)), "All games") + ": " + withCommas(int64(len(r.shown)))
	if len(r.all) == 0 && r.reading {
		heading = "Reading your games..."
	}
	c.Text(middle, y+2, inked(space.Player1Ink, within(700, verbatim(centred(itemSize, 1)))), heading)
	top := y - 44
	r.menu.draw(c, middle-half, middle+half, top)
	c.Text(middle, top-rowPitch*maxRows-8, within(2*half, verbatim(centred(smallSize, soft))), r.about())
}
