package rollback

import (
	"math"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
)

const (
	leadMemory   = 30    // ticks that the difference is averaged over
	leadSlack    = 0.5   // ticks of difference that are let be
	speedPerTick = 0.012 // of change in speed, for each tick of difference
	mostChange   = 0.04
	farBehind    = 3 // ticks: the other's buttons have overtaken this player's
	hurry        = 2
)

// pacer keeps the two clocks together, so that neither player does all the guessing.
type pacer struct{ ahead float64 } // ticks by which this player is, on average

func (p *pacer) note(ours, theirs int) {
	difference := min(max(float64(ours-theirs)/2, -Window), Window)
	p.ahead += (difference - p.ahead) / leadMemory
}

func (m *Match) lead() int { return m.log.known(m.seat) - m.log.known(m.other()) }

// Speed returns the rate to call Advance at, as a share of the cabinet's. It
// is within a few percent of 1, except to make up for time that was lost.
func (m *Match) Speed() float64 {
	switch {
	case m.seat == protocol.Watcher:
		return 1 + min(max(float64(m.Behind()-watcherLag)*speedPerTick, -4*mostChange), 4*mostChange)
	case math.Abs(m.pacer.ahead) < leadSlack:
		return 1
	case m.lead() < -farBehind:
		return hurry
	}
	return 1 - min(max(m.pacer.ahead*speedPerTick, -mostChange), mostChange)
}

// Status returns what to tell the other player.
func (m *Match) Status() protocol.Status {
	status := m.judge.latest
	status.Lead = m.lead()
	return status
}
