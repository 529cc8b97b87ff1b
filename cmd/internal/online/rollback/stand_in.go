package rollback

import (
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// GoOnAlone has the computer fly the other ship from where its player's buttons end. The game is marked.
func (m *Match) GoOnAlone() {
	const skill = 2 // as a partner in co-op has
	m.confirmed.Marks.Computer = true
	m.log.Status[m.other()] = protocol.Status{}
	m.standIn = func(*space.Mix, input.Buttons) input.Buttons { return 0 }
	if pilot := m.confirmed.Game.Pilot; pilot != nil {
		m.standIn = pilot(m.other(), skill)
	}
}

func (m *Match) flyStandIn() {
	theirs := &m.log.Buttons[m.other()]
	for len(*theirs) < m.tick { // as was guessed, so that nothing jumps
		*theirs = append(*theirs, m.slot(len(*theirs)).guess)
	}
	if len(*theirs) == m.tick {
		*theirs = append(*theirs, m.standIn(m.shown, m.slot(m.tick+Window).guess)&protocol.Shared)
	}
}
