package storetest

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Tally is a game for quick tests, for one or two. Each tick of fire is a point.
// Hyperspace loses the ship, and a second later the game.
func Tally() game.Game {
	return game.Game{
		Name: "tally", Seats: game.Partners, Wave: "wave", Coin: func(c space.Coin) space.Object { return &tallyCoin{c} },
		Options: []game.Option{{Name: "partner", Choices: []game.Choice{{Value: "none", Alone: true}, {Value: "human"}}}},
	}
}

type tallyCoin struct{ space.Coin }

func (c *tallyCoin) Update(t *space.Tick, tx *space.Transaction) {
	c.Start(t, tx)
	tx.Add(&tally{})
}

type tally struct {
	space.Body
	points, wreck int
}

func init() { space.Register[tally]("storetest/tally") }

func (y *tally) Update(t *space.Tick, _ *space.Transaction) {
	held := t.Held(0) | t.Held(1)
	switch {
	case y.wreck > 0 || held.Has(input.Hyperspace):
		y.wreck++
	case held.Has(input.Fire):
		y.points++
	}
	if y.wreck == 60 {
		t.Emit(space.Event{Kind: space.GameLost})
	}
}

func (y *tally) Report(s *space.Status) {
	s.Players[0] = space.Tally{InGame: true, Score: y.points, Ships: 1 - min(y.wreck, 1)}
}

func (y *tally) State(s space.State) {
	s.Count("points", &y.points)
	s.Count("wreck", &y.wreck)
}

// Scoring returns a game of Tally that has scored, and is still on.
func Scoring(points int) *session.Session {
	g := Tally()
	stamp, _ := g.Stamp(1, nil)
	s := session.Start(space.NewMix(), g, stamp)
	s.Step(input.Held{})
	return Score(s, points)
}

// Score adds points to a game of Tally.
func Score(s *session.Session, points int) *session.Session {
	for range points {
		s.Step(input.Held{input.Fire})
	}
	return s
}

// Left returns the record of a game as it stands.
func Left(s *session.Session) *replay.Replay { return keep.RecordOf(s, replay.Played) }

// Lost ends a game of Tally, and returns its record.
func Lost(s *session.Session) *replay.Replay {
	s.Step(input.Held{input.Hyperspace})
	s.PlayOut()
	return Left(s)
}

// Zip returns an archive of some files.
func Zip(named map[string][]byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if w, err := archive.CreateHeader(&zip.FileHeader{Name: name}); err == nil {
			_, _ = w.Write(named[name]) // memory takes every write
		}
	}
	_ = archive.Close()
	return packed.Bytes()
}
