// Package spacetest is a test bench for objects. A [Rig] can run a whole mix, or
// hand one object a fresh transaction so that a test can read what it asked for.
package spacetest

import (
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// Rig is a mix that keeps every event.
type Rig struct {
	*space.Mix
	Held input.Held // during every tick, until changed
	Log  []Entry
}

// Entry is an event and its tick.
type Entry struct {
	space.Event
	Tick int
}

// Start returns a rig one tick into the game of a coin.
func Start(coin space.Object) *Rig {
	r := &Rig{Mix: space.NewMix()}
	r.Insert(coin)
	r.Run(1)
	return r
}

// New returns a rig one tick into a game made of the objects.
func New(objects ...space.Object) *Rig {
	r := &Rig{Mix: space.NewMix()}
	r.Do(func(t *space.Tick, tx *space.Transaction) {
		(&space.Coin{Stamp: space.Stamp{Seed: 1, Rules: 1}}).Start(t, tx)
		for _, o := range objects {
			tx.Add(o)
		}
	})
	return r
}

type deed struct {
	space.Body
	do func(*space.Tick, *space.Transaction)
}

func (d *deed) Update(t *space.Tick, tx *space.Transaction) { d.do(t, tx) }

// Do spends a tick on do alone, with the mix's own transaction.
func (r *Rig) Do(do func(*space.Tick, *space.Transaction)) {
	r.Insert(&deed{do: do})
	r.Run(1)
}

// Emit spends a tick emitting events, for the next tick to hear.
func (r *Rig) Emit(events ...space.Event) {
	r.Do(func(t *space.Tick, _ *space.Transaction) {
		for _, e := range events {
			t.Emit(e)
		}
	})
}

// Update spends a tick updating o alone, and returns what it asked for, not applied.
func (r *Rig) Update(o space.Object) *space.Transaction {
	tx := new(space.Transaction)
	r.Do(func(t *space.Tick, _ *space.Transaction) { o.Update(t, tx) })
	return tx
}

// Hit is Update for a contact.
func (r *Rig) Hit(o space.Collider, other space.Object) *space.Transaction {
	tx := new(space.Transaction)
	r.Do(func(t *space.Tick, _ *space.Transaction) { o.Hit(other, t, tx) })
	return tx
}

// Run plays some ticks.
func (r *Rig) Run(ticks int) {
	for range ticks {
		r.Step(r.Held)
		for _, e := range r.Events() {
			r.Log = append(r.Log, Entry{e, r.Now()})
		}
	}
}

// Reload saves the game and goes on from the save. The objects are then new
// ones, so find them again with [Of].
func (r *Rig) Reload(t testing.TB) {
	t.Helper()
	mix, err := reloaded(r.Mix)
	if err != nil {
		t.Fatal(err)
	}
	r.Mix = mix
}

func reloaded(mix *space.Mix) (*space.Mix, error) {
	save, err := mix.Snapshot()
	if err != nil {
		return nil, err
	}
	return space.Restore(save)
}

// Tap holds the first player's buttons for one tick and releases them for one.
func (r *Rig) Tap(b input.Buttons) {
	r.Held[0] |= b
	r.Run(1)
	r.Held[0] &^= b
	r.Run(1)
}

// Until plays until done, and returns how many ticks that took.
func (r *Rig) Until(t testing.TB, done func() bool) (ticks int) {
	t.Helper()
	for ; !done(); ticks++ {
		r.Run(1)
		if ticks > 20_000 {
			t.Fatal("it never happened")
		}
	}
	return ticks
}

// Await plays at least one tick, until there is an event of the kind, and
// returns how many ticks that took.
func (r *Rig) Await(t testing.TB, kind space.EventKind) int {
	t.Helper()
	before := len(r.Seen(kind))
	return r.Until(t, func() bool { return len(r.Seen(kind)) > before })
}

// Seen returns the events of a kind so far.
func (r *Rig) Seen(kind space.EventKind) (seen []Entry) {
	for _, e := range r.Log {
		if e.Kind == kind {
			seen = append(seen, e)
		}
	}
	return seen
}

// Of returns the objects of one type.
func Of[T space.Object](objects []space.Object) (of []T) {
	for _, o := range objects {
		if o, ok := o.(T); ok {
			of = append(of, o)
		}
	}
	return of
}

// Kinds names the objects.
func Kinds(objects []space.Object) (kinds []string) {
	for _, o := range objects {
		kinds = append(kinds, space.KindOf(o))
	}
	return kinds
}
