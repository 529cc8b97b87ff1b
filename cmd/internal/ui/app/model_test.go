package app

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/ui/flight"
	"github.com/quarter/quarter/cmd/internal/ui/room"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

// The model is two computers, each running two whole copies of the game, which are used and abused at random.

const (
	modelFrame = 100 * time.Millisecond
	tenSeconds = 615 // ticks
)

var modelGames = []game.Game{storetest.Tally()}

// computer is one player's files, and all that they are owed.
type computer struct {
	files.Memory
	t       testing.TB
	pad     storetest.Notepad
	owed    []*replay.Replay // games that have scored, as far as each must be kept
	signed  []replay.Hex
	backups [][]byte // made here or at the other computer
}

// Write and Remove hold the files to their promise that a game which has ended never changes.
func (c *computer) Write(name string, data []byte) error {
	if old := c.ending(name); old != nil && !bytes.Equal(old, data) {
		c.t.Errorf("%s has ended, and is written again", name)
	}
	return c.Memory.Write(name, data)
}

func (c *computer) Remove(name string) error {
	if c.ending(name) != nil {
		c.t.Errorf("%s has ended, and is removed", name)
	}
	return c.Memory.Remove(name)
}

func (c *computer) ending(name string) []byte {
	content, _ := c.Read(name, replay.MaxFile)
	if r, err := replay.Decode(bytes.NewReader(content)); err == nil && r.Own.Ended {
		return content
	}
	return nil
}

// running is a copy of the game.
type running struct {
	*guest
	on    *computer
	files *storetest.Faulty
	polls atomic.Int64
	seen  map[replay.Hex]*sighting // each game that it has played, as last seen
}

// sighting is a game that has scored.
type sighting struct {
	*replay.Replay
	scoredAt int // tick
	lost     bool
	ago      time.Duration
}

type model struct {
	*party
	luck      *rand.Rand
	computers [2]*computer
	copies    [4]*running
	story     []string

	operations, failAt atomic.Int64
	sinceFailure       time.Duration
}

func newModel(t testing.TB, seed uint64, failAt int) *model {
	m := &model{party: newParty(t), luck: rand.New(rand.NewPCG(seed, 0))}
	m.failAt.Store(int64(failAt))
	m.computers = [2]*computer{{t: t}, {t: t}}
	for i := range m.copies {
		m.copies[i] = &running{guest: &guest{party: m.party}, on: m.computers[i/2]}
		m.launch(m.copies[i], room.Online{})
	}
	return m
}

func (m *model) launch(r *running, online room.Online) {
	r.files, r.seen = &storetest.Faulty{Files: r.on}, map[replay.Hex]*sighting{}
	r.files.FailWhen(func(operation, name string) bool {
		polling := operation == "read" && name == "front.json" // it happens each second, and is no different each time
		return (!polling || r.polls.Add(1) < 4) && m.operations.Add(1) == m.failAt.Load()
	})
	online.Network = r.guest
	r.driver = launchWith(m.t, Config{Games: modelGames, Files: r.files, Host: host.Platform{Notepad: &r.on.pad}, Online: online})
}

// pass lets time pass for every copy, and notes what each has played.
func (m *model) pass(d time.Duration) {
	for range d / modelFrame {
		m.now = m.now.Add(modelFrame)
		m.hub.Sweep(m.now)
		if m.operations.Load() >= m.failAt.Load() {
			m.sinceFailure += modelFrame
		}
		for _, r := range m.copies {
			r.Frame(nil, modelFrame)
			r.store.Wait()
			r.finishTasks()
			r.note()
		}
	}
}

func (r *running) note() {
	for _, seen := range r.seen {
		seen.ago += modelFrame
	}
	s := r.session()
	flying := r.flow != flow.Title || r.InRoom() && r.rooms.Client().Play() != nil && !r.watching()
	if !flying || s.Score() == 0 {
		return
	}
	if r.seen[s.ID] == nil {
		r.seen[s.ID] = &sighting{scoredAt: s.Ticks()}
	}
	if seen := r.seen[s.ID]; seen.Replay == nil || seen.Ticks != s.Ticks() {
		seen.Replay, seen.ago = s.Replay(), 0
		seen.lost = s.OutOfShips()
	}
}

// end ends a copy, and starts another. Of each game it may lose what was played in the last so many seconds.
// It may lose no ending, unless a file operation has only just failed.
func (m *model) end(r *running, grace time.Duration, online room.Online) {
	r.files.FailWhen(storetest.Always)
	for _, w := range r.wires {
		w.Close()
	}
	for _, seen := range r.seen {
		ticks := seen.Ticks - int(max(grace-seen.ago, 0)*tenSeconds/(10*time.Second))
		justFailed := m.failAt.Load() > 0 && m.operations.Load() >= m.failAt.Load() && m.sinceFailure < 2*time.Second
		if seen.lost && !justFailed {
			ticks = seen.Ticks
		}
		if ticks >= seen.scoredAt {
			r.on.owed = append(r.on.owed, cut(seen.Replay, ticks))
		}
	}
	m.launch(r, online)
}

// cut returns a game up to a tick. What was pressed once its ship was lost does not matter.
func cut(whole *replay.Replay, ticks int) *replay.Replay {
	part, buttons := &replay.Replay{Header: whole.Header}, whole.Buttons.Reader()
	for range ticks {
		held, _ := buttons.Next()
		if part.Buttons = part.Buttons.Append(held); (held[0] | held[1]).Has(input.Hyperspace) {
			break
		}
	}
	return part
}

func (r *running) hold(key input.Key, m *model, d time.Duration) {
	r.Frame([]controls.Event{{Kind: controls.Down, Key: key}}, 0)
	m.pass(d)
	r.Frame([]controls.Event{{Kind: controls.Up, Key: key}}, 0)
}

// fly gets a copy into flight, if it is not in a room, and scores for a while.
func (m *model) fly(r *running, d time.Duration) {
	if !r.InRoom() && r.Top().Name() != "playing" {
		if saved := r.kept().Continue(); saved != nil && r.flow == flow.Title {
			r.load(saved)
			r.finishTasks()
			r.Frame([]controls.Event{{Key: "p"}, {Kind: controls.Up, Key: "p"}}, 0)
		} else {
			r.insertQuarter()
		}
		m.pass(flight.StartCountdown)
	}
	r.hold("k", m, d)
}

func (m *model) lose(r *running, after time.Duration) {
	m.fly(r, after)
	r.hold("space", m, 3*modelFrame)
}

func (m *model) meet(first, guest *running) {
	if first == guest || first.InRoom() || guest.InRoom() {
		return
	}
	first.leave()
	guest.leave()
	guest.store.Remember(keep.Facts{Initials: "GST"})
	choice, _ := client.FirstChoice(modelGames)
	first.rooms.Host, first.rooms.Join = &choice, nil
	first.rooms.Begin()
	m.pass(2 * modelFrame)
	guest.rooms.Enter(*joining(first.link()).Online.Join, false)
	m.pass(2 * modelFrame)
	first.rooms.Propose()
	guest.rooms.Propose()
	m.pass(3 * time.Second)
	guest.hold("k", m, time.Second)
}

// act has a copy do one of the things that it can.
func (m *model) act(which int) {
	index := m.luck.IntN(len(m.copies))
	r, other := m.copies[index], m.copies[m.luck.IntN(len(m.copies))]
	length, pick := time.Duration(1+m.luck.IntN(14))*time.Second, m.luck.IntN(1000)
	var back room.Online
	if r.InRoom() && r.rooms.Client().Err() == nil && pick%2 == 0 {
		back = joining(r.link()).Online
	}
	actions := []struct {
		name string
		do   func()
	}{
		{"flies", func() { m.fly(r, length) }},
		{"flies and is killed", func() { m.fly(r, length); m.end(r, 10*time.Second, back) }},
		{"flies and closes the tab", func() { m.fly(r, length); r.files.FailWhen(storetest.Always); r.SaveAtOnce(); m.end(r, 0, back) }},
		{"flies and loses", func() { m.lose(r, length); m.pass(2 * time.Second) }},
		{"is killed as its wreck drifts", func() { m.lose(r, time.Second); m.end(r, 10*time.Second, back) }},
		{"and its neighbour end one save differently", func() {
			both := []*running{r, m.copies[index^1]}
			m.fly(r, time.Second)
			for _, c := range both {
				c.leave()
				c.settle(0)
			}
			m.pass(2 * time.Second)
			m.fly(both[0], 0)
			m.fly(both[1], time.Second)
			m.lose(both[0], 2*time.Second)
			m.lose(both[1], time.Second)
		}},
		{"opens a room", func() { m.meet(r, other) }},
		{"leaves", func() { r.leave() }},
		{"starts a new game", func() { r.newGame(modelGames[0], nil) }},
		{"quits", func() {
			if err := r.Close(); err != nil && !strings.Contains(err.Error(), "room") {
				m.t.Log(err) // it has said that something is lost, and so it may be
				m.end(r, 10*time.Second, room.Online{})
				return
			}
			m.end(r, 0, room.Online{})
		}},
		{"goes on with the computer", func() {
			if r.Top().Name() == "deserted" && !r.watching() {
				r.rows()[0].Do()
			}
		}},
		{"signs", func() {
			if table := r.kept().Table("tally"); len(table) > 0 {
				e := table[pick%len(table)]
				r.store.Remember(e.Signed(fmt.Sprint("C", index)))
				m.pass(2 * time.Second)
				r.on.signed = append(r.on.signed, e.ID)
			}
		}},
		{"backs up", func() {
			var packed bytes.Buffer
			if r.store.Pack(m.t.Context(), &packed) == nil {
				other.on.backups = append(other.on.backups, packed.Bytes())
			}
		}},
		{"restores", func() {
			if len(r.on.backups) > 0 {
				r.records.Restore(host.ArrivalOf("a.zip", r.on.backups[pick%len(r.on.backups)]), false)
			}
		}},
	}
	action := actions[which%len(actions)]
	m.story = append(m.story, fmt.Sprint("copy ", index, " ", action.name))
	action.do()
	r.settle(0)
	m.pass(2 * modelFrame)
}

// check ends every copy, and then looks at what each computer has.
func (m *model) check() (games int) {
	m.pass(2 * time.Second)
	m.failAt.Store(0)
	for _, r := range m.copies {
		m.end(r, 10*time.Second, room.Online{})
	}
	var stores [2]*store.Store
	var backups [2]bytes.Buffer
	for i, c := range m.computers {
		stores[i] = m.copies[2*i+1].store
		stores[i].Refresh()
		stores[i].Wait()
		m.checkDebts(c, stores[i])
		_ = stores[i].Pack(m.t.Context(), &backups[i]) // it may have no games
		games += len(c.owed)
	}
	var shown [2]string
	for i, s := range stores {
		theirs := backups[1-i].Bytes()
		if b, err := store.OpenBackup(bytes.NewReader(theirs), int64(len(theirs))); err == nil {
			if arrived, err := s.Restore(m.t.Context(), b, func(float64) {}); err != nil || arrived.Unsound+arrived.Unread > 0 {
				m.t.Errorf("the last restore gives %v, %v", arrived, err)
			}
		}
		m.checkDebts(m.computers[0], s)
		m.checkDebts(m.computers[1], s)
		for _, e := range slices.Concat(s.Library().Table("tally"), keep.Table(s.Library().History())) {
			shown[i] += fmt.Sprintln(e.Record, e.Name(), e.Score)
		}
	}
	if shown[0] != shown[1] {
		m.t.Errorf("A into B gives\n%sand B into A\n%s", shown[1], shown[0])
	}
	if m.t.Failed() {
		m.t.Fatal(strings.Join(m.story, "; "))
	}
	return games
}

func (m *model) checkDebts(c *computer, s *store.Store) {
	history := s.Library().History()
	for _, owed := range c.owed {
		last := owed.Buttons[len(owed.Buttons)-1].Held
		lost := (last[0] | last[1]).Has(input.Hyperspace)
		kept := func(e *keep.Entry) bool {
			if e.ID != owed.ID || lost && !e.Ranked {
				return false
			}
			r, err := s.Replay(e.Record)
			return err == nil && replay.Extends(r.Buttons, owed.Buttons)
		}
		if !slices.ContainsFunc(history, kept) {
			m.t.Errorf("game %v is not kept up to tick %d (lost: %v)", owed.ID, owed.Buttons.Ticks(), lost)
		}
	}
	for _, id := range c.signed {
		if !slices.ContainsFunc(history, func(e *keep.Entry) bool { return e.ID == id && strings.HasPrefix(e.Initials, "C") }) {
			m.t.Errorf("game %v has lost its signature", id)
		}
	}
}

// runModel returns how many file operations there were, and how many games were owed.
func runModel(t testing.TB, seed uint64, actions, failAt int) (operations, games int) {
	m := newModel(t, seed, failAt)
	m.story = []string{fmt.Sprintf("seed %d, failing operation %d", seed, failAt)}
	for _, which := range m.luck.Perm(actions) {
		m.act(which)
	}
	operations = int(m.operations.Load())
	return operations, m.check()
}

func TestNoGameThatScoredLosesMoreThanItsLastTenSeconds(t *testing.T) {
	t.Parallel()
	owed := 0
	for seed := range uint64(12) {
		_, games := runModel(t, seed, 60, 0)
		owed += games
	}
	if owed < 100 {
		t.Errorf("only %d games were owed", owed)
	}
}

func failEachInTurn(t testing.TB, seed uint64, actions int) (runs int) {
	operations, _ := runModel(t, seed, actions, 0)
	for failAt := 1; failAt <= operations; failAt++ {
		runModel(t, seed, actions, failAt)
	}
	return operations
}

func TestNorWhenEachFileOperationFailsInTurn(t *testing.T) {
	t.Parallel()
	t.Log(failEachInTurn(t, 1, 14), "operations")
}

// BenchmarkTheModel is the two tests at length.
func BenchmarkTheModel(b *testing.B) {
	for b.Loop() {
		owed := 0
		for seed := range uint64(300) {
			_, games := runModel(b, seed, 80, 0)
			owed += games
		}
		b.ReportMetric(float64(owed), "games-owed")
		b.ReportMetric(float64(failEachInTurn(b, 2, 30)), "failures")
	}
}
