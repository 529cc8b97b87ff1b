package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// deafFor is how long flight keys are ignored after a game. Mashing a button
// that would choose something starts the time again.
const deafFor = 900 * time.Millisecond

// result is the won or lost screen, under the game's own last word.
type result struct {
	base
	menu
	field    *field // the play screen's, which goes on drawing it
	game     game.Game
	replay   *replay.Replay
	players  [input.Players]space.Tally
	launcher *launcher
	watch    func(*replay.Replay)

	deaf  time.Duration
	stats [][2]string // a heading and a figure
	note  string
	notes []string // the game's own

	honours honours
}

func newResult(sh shell, name string, played *replay.Replay, f *field, l *launcher, watch func(*replay.Replay)) *result {
	g, mix := f.source.View()
	return &result{
		base: base{shell: sh, name: name}, field: f, game: g, replay: played, players: mix.Status().Players,
		launcher: l, watch: watch, deaf: deafFor, notes: linesOf(g.Notes, mix),
	}
}

func (r *result) still() bool { return false }

func (r *result) Enter() {
	var scores, accuracies []string
	for _, p := range r.players {
		if p.InGame {
			scores, accuracies = append(scores, strconv.Itoa(p.Score)), append(accuracies, accuracy(p))
		}
	}
	played := roughClock(r.replay.Ticks)
	if r.game.Ranking == game.ByTime {
		played = clock(r.replay.Ticks)
	}
	r.stats = [][2]string{
		{"score", strings.Join(scores, " : ")}, {r.game.Wave, strconv.Itoa(r.replay.Wave)},
		{"time", played}, {"accuracy", strings.Join(accuracies, " : ")},
	}
	if r.game.Ranking == game.ByTime && r.game.Seats == game.Alone && r.replay.Phase != space.Won {
		r.stats = slices.Delete(r.stats, 2, 3) // a race that was not finished has no time
	}
	r.offer()
}

func accuracy(p space.Tally) string {
	return fmt.Sprintf("%d%%", 100*int64(p.Hits)/int64(max(p.Shots, 1)))
}

// offer fills the menu. The score is in the table already, so a player who goes straight on loses only the initials.
func (r *result) offer() {
	l := r.launcher
	again := item{label: "Play again", do: l.playAgain}
	if teaches(r.game) {
		again = item{label: "Play the real game", do: func() { l.newGame(l.games[0], nil) }}
	}
	items := append(l.signingItems(&r.base, r.replay, r.offer), again, item{label: "Watch the replay", do: func() { r.watch(r.replay) }})
	items = append(items, l.replays.sharing.linkItems(r.game, r.replay, func() {})...)
	r.set(append(items, item{label: "Title", do: l.leave})...)
}

// placeOf names a game's place in its table, with the star and the reason for it if it is marked. It is "" for none.
func (l *launcher) placeOf(e *keep.Entry) string {
	place := l.kept.Place(e)
	if place == 0 {
		return ""
	}
	return strings.TrimSpace(fmt.Sprintf("no. %d %s", place, marksNote(e.Marks)))
}

// signingItems is the row that signs a finished game, if it is in its table and has no initials.
func (l *launcher) signingItems(from *base, record *replay.Replay, signed func()) []item {
	e := l.kept.Find(record.Header)
	place := l.placeOf(e)
	if place == "" || e.Initials != "" {
		return nil
	}
	return []item{{label: "Enter your initials", value: "high score, " + place, do: func() {
		from.ask(newInitials(l.shell, l.kept.Profile().Initials), func(a answer) {
			l.store.Remember(e.Signed(a.text))
			l.notices.say(a.text + " is " + place)
			signed()
		})
	}}}
}

func (r *result) press(p controls.Press) {
	switch {
	case p.Button != 0 && r.deaf > 0:
		if chooses(p) || backsOut(p) {
			r.deaf = deafFor
		}
	case p.Kind == controls.Down && p.Command == controls.Duel:
		r.launcher.duel()
	case backsOut(p):
		r.launcher.leave()
	default:
		r.menu.press(p, r.mixer)
	}
}

// update lets the rocks drift on. The game is over, so they are not recorded.
func (r *result) update(dt time.Duration) {
	r.deaf -= dt
	r.field.advance(dt, 1, onlooker{})
}

func (r *result) draw(c *vector.Canvas) {
	if r.covered {
		return
	}
	notes := linePitch * float64(len(r.notes))
	box := vector.Rect{Left: 152, Right: 872, Top: 530, Bottom: 322 - notes - rowPitch*float64(r.rows())}
	r.honours.drawUnder(c, box)
	c.Erase(box)
	c.Box(box, faint)
	for i, stat := range r.stats {
		x := middle + (float64(i)-float64(len(r.stats)-1)/2)*168
		c.Text(x, 490, centred(smallSize, soft), stat[0])
		c.Text(x, 450, within(154, centred(headingSize, 1)), stat[1])
	}
	for i, line := range r.notes {
		c.Text(middle, 412-linePitch*float64(i), within(680, centred(bodySize, soft)), line)
	}
	c.Text(middle, 412-notes, within(680, centred(bodySize, 1)), r.note)
	half := min(r.width(c), 640) / 2
	r.menu.draw(c, middle-half+8, middle+half+8, 372-notes)
	prompt := "{restart} again        {quarter} insert quarter"
	if r.game.Seats == game.Rivals {
		prompt = "{duel} rematch        {quarter} insert quarter"
	}
	drawHints(c, middle, box.Bottom+30, centred(itemSize, 1), prompt)
}
