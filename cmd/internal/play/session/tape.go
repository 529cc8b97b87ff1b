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

// firstScan is how many ticks a new tape checks at once: about two minutes of play.
const firstScan = 8192

// Tape is a playback that can jump to any tick that has been checked.
type Tape struct {
	*Playback
	Waves, Deaths []int // the ticks on which a wave began or a ship was lost
	Ended         int   // the tick on which the game was won or lost, or 0

	scout     *Playback // checks the replay, ahead of what is shown
	checked   int       // ticks that agree with the replay's claims, as far as can be told
	fault     error
	every     int
	keyframes []keyframe
}

type keyframe struct {
	tick    int
	state   space.Snapshot
	buttons input.ScriptReader
}

// NewTape returns a tape at its first tick, however long the replay is. Only
// its beginning has been checked: Scan does the rest.
func NewTape(games []game.Game, r *replay.Replay) (*Tape, error) {
	scout, err := NewPlayback(games, r)
	if err != nil {
		return nil, err
	}
	t := &Tape{Playback: &Playback{Game: scout.Game, Replay: r}, scout: scout, every: max(keyframeTicks, r.Ticks/maxKeyframes)}
	if err := t.Scan(firstScan); err != nil {
		return nil, err
	}
	t.Seek(1)
	return t, nil
}

// OpenTape is NewTape with the whole replay checked.
func OpenTape(games []game.Game, r *replay.Replay) (*Tape, error) {
	t, err := NewTape(games, r)
	if err == nil {
		err = t.Scan(r.Ticks)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Scan checks that many more ticks. After an error the tape ends just before the fault.
func (t *Tape) Scan(ticks int) error {
	for ; ticks > 0 && t.Scanning(); ticks-- {
		t.scout.Step()
		t.fault = cmp.Or(t.scout.Check(), t.note())
		if t.fault == nil {
			t.checked = t.scout.Tick
		}
	}
	return t.fault
}

// Scanning reports whether there is more to check.
func (t *Tape) Scanning() bool { return t.fault == nil && !t.scout.Done() }

func (t *Tape) note() error {
	now, mix := t.scout.Tick, t.scout.Mix
	for _, e := range mix.Events() {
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
	state, err := mix.Snapshot()
	if err == nil {
		t.keyframes = append(t.keyframes, keyframe{now, state, t.scout.buttons})
	} else if len(t.keyframes) == 0 { // a later one can be done without
		return err
	}
	return nil
}

// Done reports whether the tape can go no further.
func (t *Tape) Done() bool { return t.Tick >= t.checked }

// Seek goes to a tick, or to the nearer end of what has been checked.
func (t *Tape) Seek(tick int) {
	tick = min(max(tick, 1), t.checked)
	after, _ := slices.BinarySearchFunc(t.keyframes, tick+1, func(k keyframe, tick int) int { return k.tick - tick })
	if k := t.keyframes[after-1]; tick < t.Tick || k.tick > t.Tick {
		mix, err := space.Restore(k.state)
		if err != nil {
			panic(err) // Snapshot has already refused all that Restore refuses
		}
		t.Mix, t.Tick, t.buttons, t.Held = mix, k.tick, k.buttons, k.state.Held
	}
	for t.Tick < tick {
		t.Step()
	}
}

// TakeOver returns a new, marked game that goes on from the tape's tick. It
// takes the tape's mix, so the tape is of no more use.
func (t *Tape) TakeOver() *Session {
	s := t.session()
	s.Adopt(replay.Marks{TakenOver: true})
	return s
}

// View is for Source.
func (t *Tape) View() (game.Game, *space.Mix) { return t.Game, t.Mix }

// Advance is for Source. The buttons are the replay's.
func (t *Tape) Advance(input.Held) bool {
	if t.Done() {
		return false
	}
	t.Step()
	return true
}
