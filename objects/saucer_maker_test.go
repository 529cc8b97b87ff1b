package objects

import (
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func TestTheLurkingRule(t *testing.T) {
	for _, c := range []struct {
		name         string
		wave, rocks  int
		active, sent bool
	}{
		{"many rocks, being shot", 1, 6, true, false},
		{"few rocks, being shot", 1, 5, true, true},
		{"many rocks, left alone", 1, 20, false, true},
		{"the last rock just shot", 1, 0, true, false},
		{"nine rocks are few in a late wave", 9, 9, true, true},
		{"ten never are", 9, 10, true, false},
	} {
		r, maker := spacetest.New(append(farRocks(c.rocks), newShip())...), &SaucerMaker{wave: c.wave, wait: 1}
		if c.active {
			r.Emit(space.Event{Kind: RockBroken})
		}
		if sent := len(r.Update(maker).Adds()) == 1; sent != c.sent || !sent && maker.wait != 72 {
			t.Errorf("%s: sent %v, next try in %d", c.name, sent, maker.wait)
		}
	}
}

func TestSaucersComeSoonerEachTime(t *testing.T) {
	r := spacetest.New(newShip(), NewSaucerMaker())
	r.Emit(space.Event{Kind: WaveBegan, Value: 1})
	for _, want := range []int{508, 560, 536} {
		wantTicks(t, "a saucer came", r.Until(t, present[*Saucer](r)), want)
		r.Do(func(_ *space.Tick, tx *space.Transaction) { tx.Remove(spacetest.Of[*Saucer](r.Objects())[0]) })
	}
	wantTicks(t, "the fortieth is followed", saucerWait(40), 128)
}

func TestTheSaucerTimerWaitsForAShip(t *testing.T) {
	wantKinds(t, "it adds", spacetest.New().Update(&SaucerMaker{wave: 1, wait: 1}).Adds())
}

func TestSaucersShrinkAsTheGameGoesOn(t *testing.T) {
	for _, c := range []struct {
		met, score int
		large      float64
	}{{3, 50_000, 1}, {4, 0, 0.24}, {30, 29_990, 0.07}, {4, 30_000, 0}} {
		large := 0.0
		spacetest.New(&ScoreKeeper{tally: space.Tally{Score: c.score}}).Do(func(t *space.Tick, _ *space.Transaction) {
			for range 4000 {
				if (&SaucerMaker{met: c.met}).size(t) == Large {
					large++
				}
			}
		})
		wantAbout(t, "the share of large ones", large/4000, c.large, 0.02)
	}
}
