package space_test

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

// brittle is gone at its first contact.
type brittle struct {
	space.Body
	name   string
	update func(b *brittle, t *space.Tick, tx *space.Transaction)
}

func (b *brittle) Update(t *space.Tick, tx *space.Transaction) {
	if b.update != nil {
		b.update(b, t, tx)
	}
}

func (b *brittle) Hit(_ space.Object, _ *space.Tick, tx *space.Transaction) { tx.Remove(b) }

func post(name string, x int) *brittle {
	return &brittle{name: name, Body: space.Body{Pos: space.At(x, 100), Layer: 1, Radius: 2 * space.Px}}
}

func gun(nose, first int) *brittle {
	return &brittle{name: "gun", update: func(_ *brittle, t *space.Tick, tx *space.Transaction) {
		shot := post("shot", first)
		shot.Strikes = 1
		t.Shoot(shot, space.At(nose, 100), tx)
	}}
}

func rammer(name string, x int, yields bool) *brittle {
	b := &brittle{name: name, Body: space.Body{Pos: space.At(x, 100), Strikes: 1}}
	if yields {
		b.update = func(b *brittle, t *space.Tick, _ *space.Transaction) { t.Yield(b) }
	}
	return b
}

func TestCloseCallsAreSettledInTheTickThatTheyHappen(t *testing.T) {
	type all = []space.Object
	for _, c := range []struct {
		name string
		mix  all
		left []string
	}{
		{"a shot that meets nothing joins", all{post("behind", 5), post("beyond", 35), gun(10, 30)}, []string{"behind", "beyond", "gun", "shot"}},
		{"a shot takes the nearest, not the oldest", all{post("far", 25), post("near", 15), gun(10, 30)}, []string{"far", "gun"}},
		{"a shot crosses the edge", all{post("post", 2), gun(1020, 1040)}, []string{"gun"}},
		{"two new shots meet", all{gun(10, 30), gun(35, 15)}, []string{"gun", "gun"}},
		{"a new shot comes before other contacts", all{rammer("rammer", 20, false), post("post", 20), gun(10, 30)}, []string{"rammer", "gun"}},
		{"a tie is the older's", all{rammer("old", 20, false), rammer("young", 20, false), post("post", 20)}, []string{"young"}},
		{"unless it yields", all{rammer("old", 20, true), rammer("young", 20, false), post("post", 20)}, []string{"old"}},
		{"and the other does not", all{rammer("old", 20, true), rammer("young", 20, true), post("post", 20)}, []string{"young"}},
		{"yielding is no shield", all{rammer("rammer", 20, true), post("post", 20)}, nil},
	} {
		r := spacetest.New(c.mix...)
		r.Run(1)
		var left []string
		for _, b := range spacetest.Of[*brittle](r.Objects()) {
			left = append(left, b.name)
		}
		if !slices.Equal(left, c.left) {
			t.Errorf("%s: left %v, want %v", c.name, left, c.left)
		}
	}
}

func TestWillMeetNamesTheTickOfTheContact(t *testing.T) {
	a, b := rammer("rammer", 1000, false), post("post", 20)
	a.Vel.X = 5 * space.Px
	from, to := a.Body, b.Body
	r := spacetest.New(a, b)
	ticks := r.Until(t, func() bool { return len(r.Objects()) == 0 })
	if space.WillMeet(from, to, ticks-1) || !space.WillMeet(from, to, ticks) || !space.WillMeet(to, from, ticks) {
		t.Errorf("they met after %d ticks, which was not foreseen", ticks)
	}
}
