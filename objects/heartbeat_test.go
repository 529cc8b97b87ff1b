package objects

import (
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestTheHeartbeatQuickensWithTimeAndStartsOverEachWave(t *testing.T) {
	r := spacetest.New(append(farRocks(1), newShip(), NewHeartbeat())...)
	period := func() int { r.Await(t, Beat); return r.Await(t, Beat) }
	wantTicks(t, "at first a beat follows", period(), 52)
	r.Run(64 * 40)
	wantTicks(t, "in the end a beat follows", period(), 12)
	r.Emit(space.Event{Kind: WaveBegan})
	wantTicks(t, "in a new wave a beat follows", period(), 52)
	for i, beat := range r.Seen(Beat) {
		if beat.Value != i%2 {
			t.Fatalf("beat %d has note %d", i, beat.Value)
		}
	}
}

func TestTheHeartbeatNeedsRocksAndAShip(t *testing.T) {
	for name, other := range map[string]space.Object{"no rocks": newShip(), "no ship": rockAt(Large, 0, 0)} {
		r := spacetest.New(other, NewHeartbeat())
		if r.Run(100); len(r.Seen(Beat)) > 0 {
			t.Errorf("it beats with %s", name)
		}
	}
}
