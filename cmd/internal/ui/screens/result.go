package screens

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

// scoreFile is where a result is ranked and signed.
type scoreFile interface {
	Rank(table string, id replay.Hex) int
	Sign(table string, id replay.Hex, initials string)
	Profile() keep.Profile
}

// result is the won or lost screen, under the game's own last word.
type result struct {
	base
	menu
	field    *field // the play screen's, which goes on drawing it
	game     game.Game
	replay   *replay.Replay
	players  [input.Players]space.Tally
	scores   scoreFile
	launcher *launcher
	watch    func(*replay.Replay)

	deaf  time.Duration
	stats [][2]string // a heading and a figure
	note  string
	notes []string // the game's own

	honours honours
}

func newResult(sh shell, name string, played *replay.Replay, f *field, scores scoreFile, l *launcher, watch func(*replay.Replay)) *result {
	g, mix := f.source.View()
	return &result{
		base: base{shell: sh, name: name}, field: f, game: g, replay: played, players: mix.Status().Players,
		scores: scores, launcher: l, watch: watch, deaf: deafFor, notes: linesOf(g.Notes, mix),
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
	r.offer(r.rank())
}

func accuracy(p space.Tally) string {
	return fmt.Sprintf("%d%%", 100*int64(p.Hits)/int64(max(p.Shots, 1)))
}

// rank returns the game's place in its table, or 0.
func (r *result) rank() int { return r.scores.Rank(r.table(), r.replay.ID) }

// place names a rank, with the star and the reason for it if the game is marked.
func (r *result) place(rank int) string {
	return strings.TrimSpace(fmt.Sprintf("no. %d %s", rank, marksNote(r.replay.Marks)))
}

func (r *result) table() string { return keep.TableOf(r.game, r.replay.Coin) }

// offer fills the menu, with signing first unless rank is 0. The score is in
// the table already, so a player who goes straight on loses only the initials.
func (r *result) offer(rank int) {
	var items []item
	if rank > 0 {
		items = append(items, item{label: "Enter your initials", value: "high score, " + r.place(rank), do: func() {
			r.ask(newInitials(r.shell, r.scores.Profile().Initials), func(a answer) {
				r.scores.Sign(r.table(), r.replay.ID, a.text)
				r.notices.say(a.text + " is " + r.place(r.rank()))
				r.offer(0)
			})
		}})
	}
	next, again := r.game, "Play again"
	if teaches(next) {
		next, again = r.launcher.games[0], "Play the real game"
	}
	items = append(items,
		item{label: again, do: func() { r.launcher.newGame(next, nil) }},
		item{label: "Watch the replay", do: func() { r.watch(r.replay) }},
	)
	items = append(items, r.launcher.replays.sharing.linkItems(r.game, r.replay, func() {})...)
	r.set(append(items, item{label: "Title", do: r.launcher.leave})...)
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
