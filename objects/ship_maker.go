package objects

import "github.com/quarter/quarter/space"

const (
	clearZone     = 128 * space.Px // each way from home
	makerPatience = 185            // ticks: three seconds
	spotMargin    = 192            // px; keeps a new ship clear of a wave that starts with it
	spotSpacing   = 64             // px
	spotLookAhead = 96             // ticks
)

// ShipMaker brings in one ship when it is safe, and then leaves.
type ShipMaker struct {
	space.Body
	wait    int // ticks until the ship is due
	overdue int
	ship    space.Blueprint // zero for the main game's ship
}

func init() { space.Register[ShipMaker]("ship-maker") }

// NewShipMaker returns a maker whose ship is due at home in wait ticks.
func NewShipMaker(player int, home space.Vec, wait int) *ShipMaker {
	return &ShipMaker{Body: space.Body{Player: player, Pos: home}, wait: wait}
}

// NewShipMakerOf is NewShipMaker for a ship of any type, which it copies. The
// ship's Player is the maker's, and its Pos is home.
func NewShipMakerOf(ship space.Object, wait int) *ShipMaker {
	b := space.BodyOf(ship)
	m := NewShipMaker(b.Player, b.Pos, wait)
	m.ship = space.BlueprintOf(ship)
	return m
}

// Update waits for home to be clear, but not for ever.
func (m *ShipMaker) Update(t *space.Tick, tx *space.Transaction) {
	if m.wait = max(m.wait-1, 0); m.wait > 0 {
		return
	}
	pos := m.Pos
	if !m.homeIsClear(t) {
		if m.overdue++; m.overdue <= makerPatience {
			return
		}
		pos = clearestSpot(t)
	}
	tx.Remove(m)
	launch(m.ship, m.Player, pos, t, tx)
}

// launch adds a ship at pos: the blueprint's or, if that is zero, the main game's.
func launch(blueprint space.Blueprint, player int, pos space.Vec, t *space.Tick, tx *space.Transaction) space.Object {
	ship := blueprint.Build()
	if ship == nil {
		ship = NewShip(player, pos)
	}
	space.BodyOf(ship).Pos = pos
	tx.Add(ship)
	t.Emit(space.Event{Kind: ShipArrived, Pos: pos, Player: player})
	return ship
}

func (m *ShipMaker) homeIsClear(t *space.Tick) bool {
	for o := range t.All(Threats) {
		if d := m.Pos.To(space.BodyOf(o).Pos); d.Limit(clearZone) == d {
			return false
		}
	}
	return true
}

// clearestSpot returns the place that every danger will stay furthest from in
// the next second and a half.
func clearestSpot(t *space.Tick) (best space.Vec) {
	most := -space.Width
	for x := spotMargin; x <= int(space.Width/space.Px)-spotMargin; x += spotSpacing {
		for y := spotMargin; y <= int(space.Height/space.Px)-spotMargin; y += spotSpacing {
			if room := roomAt(t, space.At(x, y)); room > most {
				best, most = space.At(x, y), room
			}
		}
	}
	return best
}

func roomAt(t *space.Tick, spot space.Vec) space.Fixed {
	room := space.Width
	for o := range t.All(Threats) {
		b := space.BodyOf(o)
		for ticks := space.Fixed(0); ticks <= spotLookAhead; ticks += 8 {
			room = min(room, spot.To(b.Pos.Add(b.Vel.Scale(ticks, 1))).Len()-b.Radius)
		}
	}
	return room
}

// State lists the maker's fields.
func (m *ShipMaker) State(s space.State) {
	s.Count("wait", &m.wait)
	s.Count("overdue", &m.overdue)
	s.Blueprint("ship", &m.ship)
}
