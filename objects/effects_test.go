package objects

import (
	"math"
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func strokesOf(r *spacetest.Rig, picture space.Picture) []space.Stroke {
	r.Draw(&picture)
	return picture.Strokes
}

func apart(a, b space.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func inSamePlace(a, b space.Stroke) bool { return apart(a.From, b.From)+apart(a.To, b.To) < 1e-6 }

func TestReducedMotionStillsEveryEffect(t *testing.T) {
	drift := space.Vec{X: 3 * space.Px, Y: space.Px}
	adding := func(o space.Object) *spacetest.Rig { return spacetest.New(o) }
	for name, stage := range map[string]func() *spacetest.Rig{
		"a tumbling rock": func() *spacetest.Rig { return adding(NewAsteroid(Large, space.Centre(), space.Vec{}, 5)) },
		"shards":          func() *spacetest.Rig { return adding(NewRubble(Medium, space.Centre(), drift, space.HazardInk)) },
		"a shake": func() *spacetest.Rig {
			return spacetest.New(newShip(), NewExplosion(Large, space.At(99, 99), drift, 0))
		},
		"a cleared wave": func() *spacetest.Rig { return adding(&WaveMaker{wave: 1, wait: nextWaveWait - 9, shown: true}) },
		"a muzzle flash": func() *spacetest.Rig { return adding(&Ship{age: 99, flash: muzzleTicks}) },
		"a wreck": func() *spacetest.Rig {
			r := spacetest.New()
			r.Do(func(t *space.Tick, tx *space.Transaction) {
				Wreck(&space.Body{Pos: space.Centre(), Vel: drift, Heading: 40}, t, tx)
			})
			return r
		},
		"exhaust": func() *spacetest.Rig {
			r := adding(&Ship{Body: space.Body{Pos: space.Centre()}, age: 99, Spec: ShipSpec{TopSpeed: 1, Thrust: 1}})
			r.Held[0] = input.Thrust
			return r
		},
	} {
		for _, calm := range []bool{false, true} {
			r := stage()
			r.Run(1)
			before := strokesOf(r, space.Picture{Calm: calm})
			r.Run(5)
			after := strokesOf(r, space.Picture{Calm: calm})
			near := func(a, b space.Stroke) bool { return apart(a.From, b.From)+apart(a.To, b.To) < 0.01 }
			if still := slices.EqualFunc(before, after, near); still != calm {
				t.Errorf("%s: with reduced motion %v, still is %v", name, calm, still)
			}
		}
	}
}

func TestStarsCannotBeTakenForShotsAndTwinkleOnlyWithMotion(t *testing.T) {
	for _, calm := range []bool{false, true} {
		r, sky := spacetest.New(), space.Picture{Calm: calm, Backdrop: QuarterGame().Backdrop}
		first := strokesOf(r, sky)
		for range 20 {
			r.Run(7)
			now := strokesOf(r, sky)
			if len(now) == 0 || !slices.EqualFunc(first, now, inSamePlace) || slices.Equal(first, now) != calm {
				t.Fatalf("with reduced motion %v, the stars went from %v to %v", calm, first, now)
			}
			for _, s := range now {
				if !s.Fine || s.Bright > 0.5 || s.Ink != space.PlainInk && s.Ink != space.HazardInk {
					t.Fatalf("a star is %+v", s)
				}
			}
		}
	}
}

func TestATumblingRockHugsWhatIsHit(t *testing.T) {
	const mostBeyond, mostShort = 2.5, 5 // px from the radius that is hit
	centre := point(512, 384)
	for size := Small; size <= Large; size++ {
		for seed := range space.Rand(len(rockOutlines)) {
			rock := NewAsteroid(size, space.Centre(), space.Vec{}, seed)
			r, radius := spacetest.New(rock), rock.Radius.Pixels()
			for range 100 {
				r.Run(13)
				var furthest, rightmost float64
				for _, s := range strokesOf(r, space.Picture{}) {
					furthest, rightmost = max(furthest, apart(s.From, centre)), max(rightmost, s.From.X-centre.X)
				}
				if furthest > radius+mostBeyond || rightmost < radius-mostShort*max(radius/18, 1) {
					t.Fatalf("%s rock %d, hit at %v px, reaches %.1f at most and %.1f to the right", size, seed, radius, furthest, rightmost)
				}
			}
		}
	}
}

func TestAShakeIsSmallAndBriefAndLeavesTheScoresStill(t *testing.T) {
	ship := NewShip(0, space.Centre())
	ship.age = shipDropIn
	r := spacetest.New(ship, NewScoreKeeper(0, 1))
	atRest, sides := strokesOf(r, space.Picture{}), len(shipOutline)
	r.Do(func(t *space.Tick, tx *space.Transaction) {
		for range 3 {
			Wreck(&space.Body{Player: 1}, t, tx)
		}
	})
	var most, last float64
	for range 40 {
		r.Run(1)
		now := strokesOf(r, space.Picture{})
		last = apart(now[0].From, atRest[0].From)
		most = max(most, last)
		if now[sides] != atRest[sides] {
			t.Fatalf("the spare ship moved to %v", now[sides])
		}
	}
	if most < 2 || most > 6 || last != 0 {
		t.Errorf("the ship was thrown by %.1f px at most, and %.1f at the end", most, last)
	}
}

func TestOnlyAnEmptySkyAfterAWaveSaysThatItIsCleared(t *testing.T) {
	r := spacetest.New(NewWaveMaker())
	says := func() bool {
		var picture space.Picture
		r.Draw(&picture)
		return slices.ContainsFunc(picture.Labels, func(l space.Label) bool { return string(l.Text) == "WAVE CLEARED" })
	}
	for range firstWaveWait + 50 {
		if r.Run(1); says() {
			t.Fatalf("it says so on tick %d", r.Now())
		}
	}
	r.Do(func(t *space.Tick, tx *space.Transaction) {
		for rock := range t.All(Rocks) {
			tx.Remove(rock)
		}
	})
	if r.Run(10); !says() {
		t.Error("it does not say so")
	}
	if r.Run(nextWaveWait - 12); says() {
		t.Error("it still says so as the next wave comes")
	}
}
