package rollback

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// Difference is a confirmed tick after which two copies of a game disagree.
type Difference struct {
	Tick         int
	Ours, Theirs replay.Hex
}

func (d *Difference) Error() string {
	return fmt.Sprintf("the two copies of the game differ at tick %d (hash %v here, %v there), so it has been stopped", d.Tick, d.Ours, d.Theirs)
}

// judge compares the hashes of confirmed ticks, and never of guessed ones.
type judge struct {
	latest     protocol.Status
	ours       map[int]uint64  // by tick
	awaited    protocol.Status // theirs, for a tick that is not yet confirmed here
	difference *Difference
}

func (j *judge) note(tick int, hash uint64) {
	if j.ours == nil {
		j.ours = map[int]uint64{}
	}
	j.ours[tick], j.latest = hash, protocol.Status{HashTick: tick, Hash: hash}
}

func (j *judge) compare(theirs protocol.Status) {
	for _, claim := range [...]protocol.Status{j.awaited, theirs} {
		if ours, ok := j.ours[claim.HashTick]; ok && ours != claim.Hash && j.difference == nil {
			j.difference = &Difference{claim.HashTick, replay.Hex(ours), replay.Hex(claim.Hash)}
		}
	}
	if j.awaited.HashTick <= j.latest.HashTick {
		j.awaited = theirs
	}
}

// Difference returns where the copies of the game were found to disagree, or nil.
func (m *Match) Difference() *Difference { return m.judge.difference }

// Compared reports whether the other player's hash for the latest hashed tick has come.
func (m *Match) Compared() bool {
	return m.seat == protocol.Watcher || m.log.Status[m.other()].HashTick >= m.judge.latest.HashTick
}

// TheirReplay returns the record of a game that has differed, as the other
// player has it: the same buttons, with their hash. Its id is its own.
func (m *Match) TheirReplay() *replay.Replay {
	r, d := m.Replay(), m.judge.difference
	r.ID = ^r.ID
	if d.Tick%replay.HashEvery == 0 {
		r.Hashes[d.Tick/replay.HashEvery-1] = d.Theirs
	}
	if d.Tick == r.Ticks {
		r.Hash = d.Theirs
	}
	return r
}
