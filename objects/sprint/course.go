package sprint

import (
	"strconv"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

const (
	waves     = 3
	firstWait = 3  // ticks: just until there is a ship
	nextWait  = 75 // ticks from the last hit
)

// course sends the waves and runs the clock.
type course struct {
	space.Body
	// rocks is the course's own generator. The game's also decides hyperspace,
	// and so depends on how the player flies.
	rocks space.Rand
	wave  int
	wait  int
	time  int // ticks
	seed  string
}

func init() { space.Register[course]("course") }

func newCourse(rocks space.Rand, seed uint64) *course {
	return &course{rocks: rocks, wait: firstWait, seed: "SEED " + strconv.FormatUint(seed, 10)}
}

func (c *course) Update(t *space.Tick, tx *space.Transaction) {
	if t.Phase() != space.Playing {
		return
	}
	c.time = t.Now()
	if t.Count(objects.Rocks) > 0 {
		return
	}
	c.wait--
	switch {
	case c.wave == waves:
		c.wait = 0
		objects.EndGame(space.GameWon, "FINISHED", t, tx)
	case c.wait == 1: // heard on the tick that the rocks come
		t.Emit(space.Event{Kind: objects.Recalled, Pos: space.Centre()})
	case c.wait <= 0:
		c.wave++
		c.wait = nextWait
		for range objects.RocksInWave(c.wave) {
			tx.Add(objects.NewEdgeAsteroid(&c.rocks))
		}
		t.Emit(space.Event{Kind: objects.WaveBegan, Pos: space.Centre(), Value: c.wave})
	}
}

func (c *course) Report(s *space.Status) { s.Wave = max(c.wave, 1) }

func (c *course) State(s space.State) {
	s.Rand("rocks", &c.rocks)
	space.Int(s, "wave", &c.wave, 0, waves)
	s.Count("wait", &c.wait)
	s.Count("time", &c.time)
	s.Text("seed", &c.seed)
}

var waveNames = [waves + 1]string{"WAVE 1 OF 3", "WAVE 1 OF 3", "WAVE 2 OF 3", "WAVE 3 OF 3"}

func (c *course) Draw(p space.Pen) {
	var digits [16]byte
	p = p.Overlay()
	if c.wave > 0 {
		objects.DrawCleared(p, "WAVE CLEARED", (float64(nextWait-c.wait)-p.Lag())/(nextWait-2))
	}
	p.Text(space.Point{X: 436, Y: 690}, 26, space.AlignLeft, string(space.AppendTime(digits[:0], c.time)))
	p.Text(space.Point{X: 988, Y: 726}, 15, space.AlignRight, waveNames[c.wave])
	p.Dim(0.75).Text(space.Point{X: 988, Y: 696}, 13, space.AlignRight, c.seed)
}
