package objects

import "github.com/quarter/quarter/space"

// In ticks.
const (
	beatNote     = 4
	beatFirstGap = 48
	beatLastGap  = 8
	beatQuickens = 64 // the gap shrinks by one this often
)

// Heartbeat is the two notes that quicken as a wave goes on.
type Heartbeat struct {
	space.Body
	waveAge, wait int
	note          int
}

func init() { space.Register[Heartbeat]("heartbeat") }

// NewHeartbeat returns a heartbeat. It is only a sound, so it is cosmetic.
func NewHeartbeat() *Heartbeat { return &Heartbeat{Body: space.Body{Cosmetic: true}} }

// Update beats while there are rocks and a ship to fear them.
func (h *Heartbeat) Update(t *space.Tick, _ *space.Transaction) {
	h.waveAge++
	if t.Happened(WaveBegan) {
		h.waveAge, h.wait = 0, 0
	}
	if t.Count(Rocks) == 0 || !anyShipAlive(t) {
		return
	}
	h.wait--
	if h.wait <= 0 {
		t.Emit(space.Event{Kind: Beat, Pos: space.Centre(), Value: h.note})
		h.note, h.wait = 1-h.note, beatNote+max(beatFirstGap-h.waveAge/beatQuickens, beatLastGap)
	}
}

// State lists the heartbeat's fields.
func (h *Heartbeat) State(s space.State) {
	s.Count("wave_age", &h.waveAge)
	s.Count("wait", &h.wait)
	space.Int(s, "note", &h.note, 0, 1)
}
