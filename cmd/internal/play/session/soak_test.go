package session

import (
	"errors"
	"flag"
	"fmt"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

var soakTicks = flag.Int("soak", 300_000, "how many ticks TestSoak plays, over all coins")

// The longest that each thing may take, in ticks.
const (
	longestWithoutShip  = 209 + 185 + 47 + 2 // a fatal jump, the wreck, and a crowded centre
	longestWithoutRocks = 512 + 2            // a saucer's crossing holds up the next wave
	longestPilotedWave  = 25_000
)

// The most objects that a mix may hold. Voyage's heaviest fight is known to have over 300.
const (
	mostObjects       = 250
	mostVoyageObjects = 400
)

// The pilot and a file each cost many ticks, so a long soak is sparing with them. These are for each worker.
const (
	mostPilotedTicks = 10_000_000
	mostSaves        = 2000 // or thereabouts
	mostReplayFiles  = 2000 // later replays are verified from memory
)

// auditor keeps its own books of a game, from the events alone.
type auditor struct {
	points, pending, ships, away [input.Players]int
	empty, waveAge               int
}

func (a *auditor) check(s *Session, piloted bool) error {
	status, name := s.Mix.Status(), s.Game.Name
	waves := name == "quarter" || name == "coop" || name == "sprint"
	if n := len(s.Mix.Objects()); n > mostVoyageObjects || n > mostObjects && name != "voyage" {
		return fmt.Errorf("the mix holds %d objects", n)
	}
	a.empty, a.waveAge = a.empty+1, a.waveAge+1
	var flying [input.Players]int
	for _, o := range s.Mix.Objects() {
		b := space.BodyOf(o)
		if b.Pos != b.Pos.Wrapped() {
			return fmt.Errorf("a %s is off the field, at %v", space.KindOf(o), b.Pos)
		}
		switch b.Layer {
		case objects.Rocks:
			a.empty = 0
		case objects.Ships:
			flying[b.Player]++
		}
	}
	for _, e := range s.Mix.Events() {
		switch e.Kind {
		case objects.Scored:
			a.pending[e.Player] += e.Value
		case objects.WaveBegan:
			a.waveAge = 0
		case objects.ShipLost:
			a.ships[e.Player]++
		}
	}
	if s.Mix.Phase() != space.Playing {
		return nil
	}
	for i, p := range status.Players {
		if a.away[i]++; flying[i] > 0 || !p.InGame || name != "duel" && p.Ships == 0 {
			a.away[i] = 0
		}
		// A keeper hears of points and losses one tick late.
		owed := objects.StartingShips + p.Score/10_000 - a.ships[i]
		switch {
		case flying[i] > 1 || a.away[i] > longestWithoutShip:
			return fmt.Errorf("player %d has had %d ships for %d ticks", i+1, flying[i], a.away[i])
		case p.Score != a.points[i] && p.Score != a.points[i]+a.pending[i]:
			return fmt.Errorf("player %d has %d points, but earned %d", i+1, p.Score, a.points[i])
		case waves && p.InGame && p.Ships != owed && (p.Ships != owed+1 || flying[i] > 0):
			return fmt.Errorf("player %d has %d ships, but is owed %d", i+1, p.Ships, owed)
		}
		a.points[i], a.pending[i] = a.points[i]+a.pending[i], 0
	}
	if waves && a.empty > longestWithoutRocks || piloted && (waves || name == "duel") && a.waveAge > longestPilotedWave {
		return fmt.Errorf("wave %d has lasted %d ticks, the last %d with no rocks", status.Wave, a.waveAge, a.empty)
	}
	return nil
}

// guessWrong plays a few ticks with the wrong buttons and winds them back, as a game between two machines does.
func guessWrong(mix *space.Mix, before *space.Checkpoint, keys masher) error {
	hash := mix.Hash()
	mix.Save(before)
	for range 1 + keys.rand.IntN(16) {
		mix.Step(keys.next())
	}
	if mix.Rewind(before); mix.Hash() != hash {
		return errors.New("a rewind did not bring the game back")
	}
	return nil
}

// soak plays game after game in one mix. Each is flown by the pilot or by random
// buttons, is saved, loaded and rewound at random, and is cut short by the next coin.
func soak(t *testing.T, seed space.Rand, ticks int) {
	keys, mix, played, count := masher{rand: seed}, space.NewMix(), 0, 0
	var checkpoint space.Checkpoint
	saves, rewinds, piloted := 0, 0, 0
	for r := &keys.rand; played < ticks; count++ {
		s, books, pilots := begin(mix, games[count%len(games)], r), auditor{}, Skills{}
		if r.Chance(1, 3) && piloted < mostPilotedTicks {
			pilots = Skills{1 + game.Skill(r.IntN(int(game.Best))), 1 + game.Skill(r.IntN(int(game.Best)))}
		}
		for left := 1 + r.IntN(min(ticks/10, 60_000)); left > 0; left-- {
			s.Step(s.Piloted(keys.next(), pilots))
			err := books.check(s, pilots[0] > 0)
			if err == nil && r.Chance(1, 1000) {
				err, rewinds = guessWrong(s.Mix, &checkpoint, masher{rand: r.Split()}), rewinds+1
			}
			if err != nil {
				t.Errorf("%+v, pilots %v, tick %d: %v", s.Stamp, pilots, s.Mix.Now(), err)
				break // hours of soaking should find more than one fault
			}
			if r.Chance(1, max(5000, ticks/mostSaves)) {
				s, saves = reload(t, s), saves+1
			}
			if s.Mix.Phase() != space.Playing {
				left = min(left, 300)
			}
		}
		recorded := s.Replay()
		if count < mostReplayFiles {
			recorded = throughBytes(t, recorded)
		}
		if err := verify(recorded); err != nil {
			t.Errorf("%+v, pilots %v: %v", s.Stamp, pilots, err)
		}
		mix, played = s.Mix, played+s.Mix.Now()
		if pilots[0] > 0 {
			piloted += mix.Now()
		}
		if count%1000 == 999 || played >= ticks {
			t.Logf("%d ticks (%d piloted) in %d games, with %d saves and %d rewinds", played, piloted, count+1, saves, rewinds)
		}
	}
}

func TestSoak(t *testing.T) {
	const workers = 2
	for seed := range space.Rand(workers) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			soak(t, seed, *soakTicks/workers)
		})
	}
}
