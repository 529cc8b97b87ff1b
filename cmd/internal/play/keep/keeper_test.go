package keep

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// rig is a keeper, its store and the game that is on.
type rig struct {
	*Keeper
	game    game.Game
	library *Library
	local   *session.Local
	records []*replay.Replay
}

func newRig(g game.Game) *rig {
	r := &rig{game: g, library: NewLibrary([]game.Game{g})}
	r.Keeper = NewKeeper(r)
	r.restart()
	return r
}

func (r *rig) Library() *Library { return r.library }

func (r *rig) Keep(record *replay.Replay) {
	record.Own.Serial = r.library.NextSerial()
	it := ItemOf(record)
	it.Buttons = record.Buttons
	r.library.Add(it)
	r.records = append(r.records, record)
}

func (r *rig) Remember(facts Facts) {
	r.library.Add(Item{Name: NameFor(fmt.Append(nil, facts)), Facts: &facts})
}

func (r *rig) begin(s *session.Session) {
	r.local = session.NewLocal([]game.Game{r.game}, s)
	r.Begin(r.local, replay.Played)
}

func (r *rig) restart() {
	stamp, _ := r.game.Stamp(1, nil)
	s := session.Start(space.NewMix(), r.game, stamp)
	s.Step(input.Held{})
	r.begin(s)
}

// spinUntil turns and fires.
func (r *rig) spinUntil(done func() bool) {
	for !done() && r.Result() == nil {
		r.local.Advance(input.Held{input.Left | input.Fire*input.Buttons(r.Session().Ticks()%2)})
	}
}

func (r *rig) spin(ticks int) {
	ticks += r.Session().Ticks()
	r.spinUntil(func() bool { return r.Session().Ticks() >= ticks })
}

func (r *rig) load(t *testing.T, record *replay.Replay) *session.Session {
	s, err := session.Load([]game.Game{r.game}, record)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (r *rig) goOnFromASlot(t *testing.T) {
	s := r.load(t, r.ForSlot(1))
	s.Adopt(replay.Marks{Reloaded: true})
	r.begin(s)
}

func TestWhatEachWayOfLeavingKeeps(t *testing.T) {
	spin := func(ticks int) func(*rig) { return func(r *rig) { r.spin(ticks) } }
	scoring := func(r *rig) { r.spinUntil(func() bool { return r.Session().Score() > 0 }) }
	lastWreck := func(r *rig) { r.spinUntil(r.Session().OutOfShips) }
	killed := func(*rig) {}
	for _, c := range []struct {
		name        string
		play, leave func(*rig)
		want        string
	}{
		{"quitting at once", spin(0), (*rig).Leave, ""},
		{"a quick restart", spin(20), (*rig).restart, "trifle"},
		{"restarting a game that has scored", scoring, (*rig).restart, "unfinished"},
		{"quitting while the last wreck drifts", lastWreck, (*rig).Leave, "ranked"},
		{"a kill while the last wreck drifts", lastWreck, killed, "ranked"},
		{"a pause and a kill while it drifts", lastWreck, func(r *rig) { r.spin(50); r.Autosave() }, "ranked"},
		{"a kill when the game is over", spin(1e6), killed, "ranked"},
		{"ending it", scoring, (*rig).End, "ranked"},
		{"a look at a slot", func(r *rig) { scoring(r); r.goOnFromASlot(t) }, (*rig).Leave, "unfinished"},
		{"pausing twice", scoring, func(r *rig) { r.Autosave(); r.spin(5); r.Autosave() }, "unfinished"},
		{"seven seconds of play", spin(20), func(r *rig) { r.Elapse(7 * time.Second) }, ""},
		{"eight seconds of play", spin(20), func(r *rig) { r.Elapse(8 * time.Second) }, "trifle"},
	} {
		r := newRig(objects.QuarterGame())
		c.play(r)
		c.leave(r)
		var got []string
		for _, e := range r.library.Entries(func(*Entry) bool { return true }) {
			switch {
			case e.Ranked:
				got = append(got, "ranked")
			case e.Counted:
				got = append(got, "unfinished")
			default:
				got = append(got, "trifle")
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s keeps %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAnEndingIsStoredOnce(t *testing.T) {
	r := newRig(objects.QuarterGame())
	r.spin(1e6)
	r.Leave()
	endings := slices.DeleteFunc(r.records, func(record *replay.Replay) bool { return !record.Own.Ended })
	if len(endings) != 1 || r.load(t, endings[0]).Score() != r.Result().Score {
		t.Errorf("it was stored %d times", len(endings))
	}
}
