package space

import (
	"cmp"
	"slices"
)

// closeCalls is what objects have asked of this tick's contacts. It is empty
// between ticks, so no save holds it.
type closeCalls struct {
	shots    []shot
	yielding []*Body
	contacts []contact
}

type shot struct {
	object Object
	nose   Vec
}

func (c *closeCalls) reset() { c.shots, c.yielding = c.shots[:0], c.yielding[:0] }

// Shoot is tx.Add for a shot, called from an Update. An added object meets
// nothing until the next tick; a shot also meets whatever lies between nose and
// its Pos, the nearest first, and before this tick's other contacts. If a Hit
// removes it then, it never joins the mix. The nose is where the shooter's is
// now, and Pos is where the shot will be when everything has moved.
func (t *Tick) Shoot(o Object, nose Vec, tx *Transaction) {
	tx.Add(o)
	calls := &t.world().calls
	calls.shots = append(calls.shots, shot{o, nose})
}

// Yield gives o the benefit of this tick's ties: what meets both o and something
// else meets the other first. So a ship that yields survives a rock that is shot
// on the tick that it arrives. Call it from an Update.
func (t *Tick) Yield(o Object) {
	calls := &t.world().calls
	calls.yielding = append(calls.yielding, o.body())
}

// WillMeet reports whether two bodies will have a contact within some ticks, if
// both keep their velocities.
func WillMeet(a, b Body, ticks int) bool {
	field := Vec{Width, Height}
	for range ticks {
		a.Pos, b.Pos = a.Pos.Add(a.Vel), b.Pos.Add(b.Vel)
		if strikes(&a, &b, field) || strikes(&b, &a, field) {
			return true
		}
	}
	return false
}

// deliverWithShots is deliver, with this tick's shots in the mix while it lasts.
func (m *Mix) deliverWithShots(contacts []contact) {
	m.putYieldingLast(contacts)
	if len(m.calls.shots) == 0 {
		m.deliver(contacts)
		return
	}
	members := len(m.objects)
	for _, s := range m.calls.shots {
		m.objects, m.bodies = append(m.objects, s.object), append(m.bodies, s.object.body())
	}
	m.calls.contacts = m.calls.contacts[:0]
	for i := range m.calls.shots {
		m.findShotContacts(members+i, members)
	}
	m.calls.contacts = append(m.calls.contacts, contacts...)
	m.deliver(m.calls.contacts)
	m.objects, m.bodies = m.objects[:members], m.bodies[:members]
	m.withdrawSpentShots()
}

// findShotContacts notes what the shot at an index met, of the members and the
// shots before it.
func (m *Mix) findShotContacts(index, members int) {
	// flown returns a body whose Vel is the whole of the move just made.
	flown := func(i int) Body {
		b := *m.bodies[i]
		if i >= members {
			b.Vel = shortest(b.Pos.Sub(m.calls.shots[i-members].nose), m.grid.field)
		}
		return b
	}
	fired, start := flown(index), len(m.calls.contacts)
	for i := range index {
		if b := flown(i); strikes(&fired, &b, m.grid.field) || strikes(&b, &fired, m.grid.field) {
			m.calls.contacts = append(m.calls.contacts, contact{int32(index), int32(i)})
		}
	}
	gap := func(c contact) Fixed {
		b := flown(int(c.struck))
		return shortest(b.Pos.Sub(b.Vel).Sub(fired.Pos.Sub(fired.Vel)), m.grid.field).Len() - b.Radius
	}
	slices.SortStableFunc(m.calls.contacts[start:], func(a, b contact) int { return cmp.Compare(gap(a), gap(b)) })
}

// withdrawSpentShots takes back the Add of each shot that was removed, since a
// transaction would otherwise add it after the removal.
func (m *Mix) withdrawSpentShots() {
	asked := m.tx
	isSpent := func(s shot) bool { return slices.Contains(asked.Removes(), s.object) }
	if !slices.ContainsFunc(m.calls.shots, isSpent) {
		return
	}
	m.tx = Transaction{}
	if asked.Clears() {
		m.tx.Clear()
	}
	for _, o := range asked.Removes() {
		m.tx.Remove(o)
	}
	for _, o := range asked.Adds() {
		if !slices.ContainsFunc(m.calls.shots, func(s shot) bool { return s.object == o && isSpent(s) }) {
			m.tx.Add(o)
		}
	}
}

// putYieldingLast moves each contact of a yielding body to the end, if the
// other party has a later one. All else keeps its order.
func (m *Mix) putYieldingLast(contacts []contact) {
	for _, b := range m.calls.yielding {
		for i := len(contacts) - 2; i >= 0; i-- {
			c := contacts[i]
			other := c.struck
			if m.bodies[c.struck] == b {
				other = c.striker
			} else if m.bodies[c.striker] != b {
				continue
			}
			tie := func(later contact) bool {
				// Between two that yield, the older still comes first.
				return later.striker == other && !m.yields(later.struck) || later.struck == other && !m.yields(later.striker)
			}
			if slices.ContainsFunc(contacts[i+1:], tie) {
				copy(contacts[i:], contacts[i+1:])
				contacts[len(contacts)-1] = c
			}
		}
	}
}

func (m *Mix) yields(index int32) bool { return slices.Contains(m.calls.yielding, m.bodies[index]) }
