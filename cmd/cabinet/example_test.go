package cabinet_test

import (
	"github.com/quarter/quarter/cmd/cabinet"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

// Gem is worth 500 points to the ship that reaches it in time.
type Gem struct {
	space.Body
	life int // ticks
}

func init() { space.Register[Gem]("gem") }

const gems space.Layer = 1 << 16

func NewGem(r *space.Rand) *Gem {
	pos := space.At(r.IntN(1024), r.IntN(768))
	return &Gem{life: 500, Body: space.Body{Pos: pos, Spin: 2, Layer: gems, Radius: 16 * space.Px}}
}

// Update leaves another gem behind when this one is taken or runs out.
func (g *Gem) Update(t *space.Tick, tx *space.Transaction) {
	g.life--
	for ship := range t.Near(g.Pos, 2*g.Radius, objects.Ships) {
		t.Emit(space.Event{Kind: objects.Scored, Player: space.BodyOf(ship).Player, Value: 500})
		t.Emit(space.Event{Kind: space.Message, Text: "A gem!"})
		g.life = 0
	}
	if g.life <= 0 {
		tx.Remove(g)
		tx.Add(NewGem(t.Rand()))
	}
}

func (g *Gem) Draw(p space.Pen) {
	p.In(space.Player2Ink).Dim(float64(g.life)/60).Loop(
		space.Point{X: 16}, space.Point{Y: 10}, space.Point{X: -16}, space.Point{Y: -10})
}

func (g *Gem) State(s space.State) { s.Count("life", &g.life) }

func (g *Gem) Describe() string { return "A gem, worth 500 points. Fly into it." }

// Dime is the coin: rocks, three ships and a gem.
type Dime struct{ space.Coin }

func (d *Dime) Update(t *space.Tick, tx *space.Transaction) {
	d.Start(t, tx)
	tx.Add(objects.NewScoreKeeper(0, 3))
	tx.Add(objects.NewShipChecker(0, space.Centre()))
	tx.Add(objects.NewWaveMaker())
	tx.Add(NewGem(t.Rand()))
	objects.AddCrawl(tx, "Collect the gems.", objects.FlightKeys)
}

func Example() {
	cabinet.Main("gems", catalog.Game{
		Name: "dime", Title: "Gem hunt", About: "Rocks, and something to fly to.",
		Coin: func(c space.Coin) space.Object { return &Dime{Coin: c} },
	})
}
