package crawl

import (
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// GuideRange is how near an object must be to be asked about.
const GuideRange = 320 * space.Px

const markTicks = 150

// Describer is an object that can be asked about. It must be on some layer.
type Describer interface {
	// Describe says what it is, what it is worth and how it behaves.
	Describe() string
}

// Guide answers the query button: it describes the nearest object, and marks it.
type Guide struct {
	space.Body
	ships  space.Layer
	target int // the id of the marked object
	left   int // ticks of the mark
	size   space.Fixed
}

func init() { space.Register[Guide]("guide") }

// NewGuide returns a guide that measures from the asking player's object on the ships layer.
func NewGuide(ships space.Layer) *Guide {
	return &Guide{Body: space.Body{Cosmetic: true}, ships: ships}
}

// Update answers, and keeps the mark on its object.
func (g *Guide) Update(t *space.Tick, _ *space.Transaction) {
	for player := range input.Players {
		if t.Pressed(player).Has(input.Query) {
			g.answer(t, player)
		}
	}
	if g.left == 0 {
		return
	}
	for o := range t.All(space.AnyLayer) {
		if b := space.BodyOf(o); b.ID() == g.target {
			g.Pos, g.Vel, g.size = b.Pos, b.Vel, b.Radius
			g.left--
			return
		}
	}
	g.left = 0
}

func (g *Guide) answer(t *space.Tick, player int) {
	for o := range t.All(g.ships) {
		if ship := space.BodyOf(o); ship.Player == player {
			// An object that is still marked has just been described.
			if found, words := nearest(t, ship); found != nil && (g.left == 0 || found.ID() != g.target) {
				g.target, g.left = found.ID(), markTicks
				t.Emit(space.Event{Kind: answered, Text: words.Describe()})
			}
			return
		}
	}
}

func nearest(t *space.Tick, ship *space.Body) (found *space.Body, words Describer) {
	for o := range t.Near(ship.Pos, GuideRange, space.AnyLayer) {
		b := space.BodyOf(o)
		if d, ok := o.(Describer); ok && b != ship && (found == nil || ship.Pos.To(b.Pos).Len() < ship.Pos.To(found.Pos).Len()) {
			found, words = b, d
		}
	}
	return found, words
}

// State lists the guide's fields.
func (g *Guide) State(s space.State) {
	space.Int(s, "ships", &g.ships, 0, space.AnyLayer)
	s.Count("target", &g.target)
	space.Int(s, "left", &g.left, 0, markTicks)
	space.Int(s, "size", &g.size, 0, space.Width)
}

// Draw puts four corners round the marked object.
func (g *Guide) Draw(p space.Pen) {
	if g.left == 0 {
		return
	}
	r := g.size.Pixels() + 12
	for i := range 4 {
		p.Dim(float64(g.left)/30).Turned(float64(i)/4).Path(space.Point{X: r - 10, Y: r}, space.Point{X: r, Y: r}, space.Point{X: r, Y: r - 10})
	}
}
