package store

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// player is one running copy of the game.
type player struct {
	store  *Store
	keeper *keep.Keeper
	flying bool
}

// model knows only one thing: the last that was seen of each game that scored.
type model struct {
	t       testing.TB
	rand    space.Rand
	files   *faulty
	players [2]player
	owed    []*replay.Replay
}

func (m *model) launch(p *player) {
	s := open(m.t, m.files)
	*p = player{store: s, keeper: keep.NewKeeper(games, s, keep.Seeds{Fixed: new(uint64(m.rand.IntN(1000)))})}
}

// owe notes that the game which p is leaving must be kept.
func (m *model) owe(p *player) {
	if s := p.keeper.Session(); p.flying && s.Score() > 0 {
		m.owed = append(m.owed, s.Replay())
	}
	p.flying = false
}

func (m *model) act(p *player) {
	switch k := p.keeper; m.rand.IntN(8) {
	case 0:
		m.owe(p)
		_ = k.NewGame(mainGame, nil)
		p.flying = true
	case 1:
		m.owe(p)
		k.Leave()
	case 2:
		places := slices.Sorted(maps.Keys(p.store.Saves()))
		if len(places) == 0 {
			return
		}
		place := places[m.rand.IntN(len(places))]
		s, err := session.Load(games, p.store.Saves()[place])
		if err != nil {
			m.t.Fatal(err)
		}
		m.owe(p)
		k.Resume(place, s)
		p.flying = true
	case 3:
		m.owe(p)
		k.Leave()
		m.files.failWhen(nil)
		mustClose(m.t, p.store)
		m.launch(p)
	case 4:
		from, every := m.rand.IntN(30), 1+m.rand.IntN(6)
		m.files.failWhen(func(count int, _, _ string) bool { return count >= from && count%every == 0 })
	default:
		m.fly(p)
	}
	p.store.Poll(time.Second)
	p.store.Wait()
}

func (m *model) fly(p *player) {
	for left := m.rand.IntN(900); left > 0 && p.flying; left-- {
		p.keeper.Advance(input.Held{input.Thrust | input.Buttons(m.rand.IntN(16))})
		p.keeper.Elapse(time.Second/60, false)
		if p.keeper.Result() != nil {
			m.owe(p)
		}
	}
}

// kept reports whether a game can be gone on with, or has been played to its end and ranked.
func kept(s *Store, game *replay.Replay) bool {
	for _, score := range s.Scores().List() {
		if r, err := s.Replay(score.ID); err == nil {
			r.ID = game.ID // a second ending has an id of its own
			if r.Extends(game) {
				return true
			}
		}
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(s.Saves())), func(save *replay.Replay) bool { return save.Extends(game) })
}

func TestNoGameThatScoredIsEverLost(t *testing.T) { playEvenings(t, 15) }

// BenchmarkNoGameThatScoredIsEverLost is the test at length.
func BenchmarkNoGameThatScoredIsEverLost(b *testing.B) {
	for b.Loop() {
		playEvenings(b, 120)
	}
}

// playEvenings has two copies of the game restart, quit, load and play at random on files
// that fail at random. An evening is too short for a table or the earlier games to overflow.
func playEvenings(t testing.TB, evenings int) {
	owed := 0
	for seed := range space.Rand(evenings) {
		m := &model{t: t, rand: seed, files: &faulty{Memory: &files.Memory{}}}
		m.launch(&m.players[0])
		m.launch(&m.players[1])
		for range 50 {
			m.act(&m.players[m.rand.IntN(2)])
		}
		m.files.failWhen(nil)
		for i := range m.players {
			m.owe(&m.players[i])
			m.players[i].keeper.Leave()
			mustClose(t, m.players[i].store)
		}
		s := open(t, m.files)
		for _, game := range m.owed {
			if !kept(s, game) {
				t.Errorf("seed %d: a game of %d points at tick %d is lost", seed, game.Score, game.Ticks)
			}
		}
		owed += len(m.owed)
	}
	if 3*owed < 10*evenings {
		t.Errorf("only %d games were followed", owed)
	}
}
