package voyage

import (
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

// offer is an upgrade, waiting to be flown into.
type offer struct {
	circle
	upgrade upgrade
	build   build // the players', to say what it would pair with
}

func init() { space.Register[offer]("quarter.voyage/offer") }

func (o *offer) Update(t *space.Tick, tx *space.Transaction) {
	ship := o.taker(t)
	if ship == nil {
		return
	}
	t.Emit(space.Event{Kind: fitted, Pos: o.Pos, Player: ship.Player, Value: int(o.upgrade), Text: upgrades[o.upgrade].name})
	tx.Add(objects.NewExplosion(objects.Large, o.Pos, space.Vec{}, prizeInk))
	if p, ok := o.build.completedBy(o.upgrade); ok {
		t.Emit(space.Event{Kind: combined, Pos: o.Pos, Player: ship.Player, Text: p.name})
		t.Emit(space.Event{Kind: space.Message, Text: p.name + ": " + p.about})
	}
}

func (o *offer) Describe() string {
	u := upgrades[o.upgrade]
	return u.name + ", an upgrade. Fly into it to take it.\n" + u.about[0] + " " + u.about[1]
}

func (o *offer) State(s space.State) {
	o.circle.State(s)
	space.Int(s, "upgrade", &o.upgrade, 0, upgradeCount-1)
	o.build.state(s.Look())
}

func (o *offer) Draw(p space.Pen) {
	u := &upgrades[o.upgrade]
	p = o.draw(p, u.name, u.about[0], u.about[1])
	drawIcon(p, o.upgrade)
	if pair, ok := o.build.completedBy(o.upgrade); ok {
		p = p.In(space.FireInk)
		p.Text(point(0, -76), 14, space.AlignCentre, pair.name)
		p.Aside(pair.name).Text(point(0, -98), 12, space.AlignCentre, pair.about)
	}
}
