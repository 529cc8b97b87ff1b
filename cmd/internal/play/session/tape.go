package session

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// A seek restores the keyframe before its tick and plays on from there. Very
// long replays space their keyframes wider, to bound their memory.
const (
	keyframeTicks = 1024
	maxKeyframes  = 1024
)

// Tape is a verified playback that can jump to any tick.
type Tape struct {
	*Playback
	Waves, Deaths []int // the ticks on which a wave began or a ship was lost
	Ended         int   // the tick on which the game was won or lost, or 0

	every     int
	keyframes []keyframe // after ticks 1, 1 + every, ...
}

type keyframe struct {
	state   space.Snapshot
	buttons input.ScriptReader
}

// OpenTape plays a replay through once, and returns it wound back to its first tick.
func OpenTape(games []game.Game, r *replay.Replay) (*Tape, error) {
	p, err := NewPlayback(games, r)
	if err != nil {
		return nil, err
	}
	t := &Tape{Playback: p, every: max(keyframeTicks, r.Ticks/maxKeyframes)}
	if err := p.Verify(t.note); err != nil {
		return nil, err
	}
	t.Seek(1)
	return t, nil
}

func (t *Tape) note() error {
	now := t.Tick
	for _, e := range t.Mix.Events() {
		switch e.Kind {
		case game.WaveBegan:
			t.Waves = append(t.Waves, now)
		case game.ShipLost:
			t.Deaths = append(t.Deaths, now)
		case space.GameWon, space.GameLost:
			t.Ended = cmp.Or(t.Ended, now)
		}
	}
	if (now-1)%t.every != 0 {
		return nil
	}
	state, err := t.Mix.Snapshot()
	t.keyframes = append(t.keyframes, keyframe{state, t.buttons})
	return err
}

// Seek goes to a tick, or to the nearer end.
func (t *Tape) Seek(tick int) {
	tick = min(max(tick, 1), t.Replay.Ticks)
	if k := t.keyframes[(tick-1)/t.every]; tick < t.Tick || k.state.Tick > t.Tick {
		mix, err := space.Restore(k.state)
		if err != nil {
			panic(err) // Snapshot has already refused all that Restore refuses
		}
		t.Mix, t.Tick, t.buttons, t.Held = mix, k.state.Tick, k.buttons, k.state.Held
	}
	for t.Tick < tick {
		t.Step()
	}
}

// TakeOver returns a new, marked game that goes on from the tape's tick. It
// takes the tape's mix, so the tape is of no more use.
func (t *Tape) TakeOver() *Session {
	r, now := t.Replay, t.Tick
	s := &Session{
		Game: t.Game, Stamp: r.Coin, Mix: t.Mix, ID: replay.NewID(), Marks: r.Marks, ticks: now,
		hashes: slices.Clone(r.Hashes[:now/replay.HashEvery]),
	}
	s.Marks.TakenOver = true
	buttons := r.Buttons.Reader()
	for range now {
		held, _ := buttons.Next()
		s.buttons = s.buttons.Append(held)
	}
	return s
}
