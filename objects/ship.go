package objects

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

const (
	shipRadius   = 21 * space.Px / 2
	shipReach    = 7 * space.Px
	shipTurn     = 3                     // steps a tick
	shipThrust   = 127 * space.Px / 1024 // on even ticks
	shipTopSpeed = 8 * space.Px          // per axis
	shipAtRest   = space.Px / 8          // drag alone would never stop it
	shipShots    = 4                     // in flight at once
	shipDropIn   = 18                    // ticks; it flies from the first
)

// Ship is a player's ship. It is the object that reads the flight buttons.
type Ship struct {
	space.Body
	thrusting bool
	age       int // ticks, for the drop and the flame
}

func init() { space.Register[Ship]("ship") }

// NewShip returns a player's ship, at rest and pointing up.
func NewShip(player int, pos space.Vec) *Ship {
	return &Ship{Body: space.Body{
		Player: player, Pos: pos, Heading: space.Up,
		Layer: Ships, Strikes: Rocks, Radius: shipRadius, Reach: shipReach,
	}}
}

// Update obeys the buttons, in the cabinet's order.
func (s *Ship) Update(t *space.Tick, tx *space.Transaction) {
	s.age++
	if home, called := recall(t, s.Player); called {
		s.Pos, s.Vel, s.Heading, s.Spin, s.age = home, space.Vec{}, space.Up, 0, 0
		return
	}
	held, pressed := t.Held(s.Player), t.Pressed(s.Player)
	if pressed.Has(input.Fire) && s.shotsInFlight(t) < shipShots {
		tx.Add(NewMissile(&s.Body, s.Heading, t.Now()))
		t.Emit(s.event(Fired))
	}
	if pressed.Has(input.Hyperspace) {
		tx.Remove(s)
		tx.Add(newJump(s, t))
		t.Emit(s.event(Jumped))
		return
	}
	s.Spin = Turn(held) * shipTurn
	s.drive(held.Has(input.Thrust), t)
}

func (s *Ship) shotsInFlight(t *space.Tick) (n int) {
	for shot := range t.All(Shots) {
		if space.BodyOf(shot).Player == s.Player {
			n++
		}
	}
	return n
}

// Turn returns 1 for a turn to the left, -1 for the right, or 0. Left wins if both are held.
func Turn(held input.Buttons) int8 {
	switch {
	case held.Has(input.Left):
		return 1
	case held.Has(input.Right):
		return -1
	}
	return 0
}

func (s *Ship) drive(thrust bool, t *space.Tick) {
	if thrust && (!s.thrusting || t.Now()%HumTicks == 0) {
		t.Emit(s.event(Thrusting))
	}
	s.thrusting = thrust
	switch {
	case t.Now()%2 != 0:
	case thrust:
		s.Vel = s.Vel.Add((s.Heading + space.Angle(s.Spin)).Vec(shipThrust)).Limit(shipTopSpeed)
	case s.Vel.Len() < shipAtRest:
		s.Vel = space.Vec{}
	default:
		s.Vel = s.Vel.Scale(127, 128)
	}
}

func (s *Ship) event(kind space.EventKind) space.Event {
	return space.Event{Kind: kind, Pos: s.Pos, Player: s.Player}
}

// Hit destroys the ship, unless the other is a pickup.
func (s *Ship) Hit(other space.Object, t *space.Tick, tx *space.Transaction) {
	if other != nil && space.BodyOf(other).Layer&Pickups != 0 {
		return
	}
	tx.Remove(s)
	Wreck(&s.Body, t, tx)
}

// Describe says what the ship is, to the other player.
func (s *Ship) Describe() string { return "Your partner, worth keeping.\nYou cannot hurt each other." }

// State lists the ship's fields.
func (s *Ship) State(state space.State) {
	state.Look().Bool("thrusting", &s.thrusting)
	state.Look().Count("age", &s.age)
}
