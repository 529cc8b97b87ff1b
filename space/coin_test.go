package space_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

// token starts a game of one moving ball. If it stays, it goes on as an object.
type token struct {
	space.Coin
	stays bool
	age   int
}

func init() { space.Register[token]("token") }

func (k *token) Update(t *space.Tick, tx *space.Transaction) {
	k.age++
	if k.age > 1 {
		return
	}
	tx.Add(newBall("asked for before the start", 0, 0))
	k.Start(t, tx)
	b := newBall("new", 1, 0)
	b.Vel.X = t.Rand().Between(1, 9*space.Px)
	tx.Add(b)
	if k.stays {
		tx.Add(k)
	}
}

func (k *token) State(s space.State) {
	s.Bool("stays", &k.stays)
	s.Count("age", &k.age)
}

func newToken(stays bool) *token {
	stamp := space.Stamp{Name: "token", Seed: 1 << 63, Rules: 2, Options: map[string]string{"level": "ace", "partner": ""}}
	return &token{Coin: space.Coin{Stamp: stamp}, stays: stays}
}

// bumper is a probe for contacts.
type bumper struct{ probe }

func (*bumper) Update(*space.Tick, *space.Transaction) {}

func (b *bumper) Hit(_ space.Object, t *space.Tick, tx *space.Transaction) { b.do(t, tx) }

func bump(do func(*space.Tick, *space.Transaction)) *bumper {
	return &bumper{probe{do: do, Body: space.Body{Layer: 1, Strikes: 1, Radius: space.Px}}}
}

// leak does everything that could reach from an old game into a new one.
func leak(t *space.Tick, tx *space.Transaction) {
	tx.Add(newBall("leak", 0, 0))
	t.Emit(space.Event{Kind: space.GameLost, Value: t.Rand().IntN(9)})
}

func TestEveryWayToDropACoinGivesTheGameThatInsertGives(t *testing.T) {
	type game = []space.Object
	adds := func(coin space.Object) func(*space.Tick, *space.Transaction) {
		return func(_ *space.Tick, tx *space.Transaction) { tx.Add(coin) }
	}
	for _, c := range []struct {
		name  string
		old   func(coin space.Object) game
		ticks int // until the coin has started
	}{
		{"added after others have asked", func(c space.Object) game { return game{&probe{do: leak}, &probe{do: adds(c)}} }, 2},
		{"added before others ask", func(c space.Object) game { return game{&probe{do: adds(c)}, &probe{do: leak}} }, 2},
		{"added by a Hit", func(c space.Object) game { return game{bump(adds(c)), bump(leak)} }, 2},
		{"between two objects", func(c space.Object) game { return game{&probe{do: leak}, c, &probe{do: leak}} }, 1},
		{"before a contact", func(c space.Object) game { return game{c, bump(leak), bump(leak)} }, 1},
		{"before a second coin", func(c space.Object) game { return game{c, &coin{}} }, 1},
		{"started by the striker", func(c space.Object) game { return game{&probe{do: leak}, bump(c.Update), bump(leak), bump(leak)} }, 1},
		{"started by the struck", func(c space.Object) game { return game{bump(leak), bump(c.Update), bump(leak)} }, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, stays := range []bool{false, true} {
				want, got := spacetest.Start(newToken(stays)), spacetest.New(c.old(newToken(stays))...)
				got.Held[0] = input.Fire
				got.Run(c.ticks)
				got.Held[0] = 0
				for range 3 {
					wantSame(t, got.Mix, want.Mix)
					got.Run(1)
					want.Run(1)
				}
			}
		})
	}
}

func wantSame(t *testing.T, got, want *space.Mix) {
	t.Helper()
	a, err := got.Snapshot()
	b, _ := want.Snapshot()
	if err != nil || fmt.Sprint(a) != fmt.Sprint(b) || got.Hash() != want.Hash() || !reflect.DeepEqual(got.Stamp(), b.Coin) {
		t.Fatalf("got %+v, %v\nwant %+v", a, err, b)
	}
}

func TestACoinThatStaysGoesOnAsAnObject(t *testing.T) {
	k := newToken(true)
	r := spacetest.New(k)
	r.Run(5)
	if k.age != 5 || r.Now() != 5 || !slices.Contains(r.Objects(), space.Object(k)) {
		t.Errorf("on tick %d it is %d ticks old, in %v", r.Now(), k.age, spacetest.Kinds(r.Objects()))
	}
}

func TestACoinThatIsWaitingIsSavedWithItsStamp(t *testing.T) {
	r := spacetest.New(newToken(false))
	r.Reload(t)
	r.Run(1)
	wantSame(t, r.Mix, spacetest.Start(newToken(false)).Mix)
}
