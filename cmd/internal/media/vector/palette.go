package vector

import "github.com/quarter/quarter/space"

// Colour is red, green and blue, each from 0 to 1.
type Colour [3]float32

func (c Colour) times(f float64) Colour {
	return Colour{c[0] * float32(f), c[1] * float32(f), c[2] * float32(f)}
}

// Palette gives each ink its colour.
type Palette struct {
	Name string
	Inks [space.PickupInk + 1]Colour
	Halo Colour // multiplies an ink's colour in its glow
	// Coloured lets a game choose colours of its own. A one-colour monitor does not.
	Coloured bool
}

// Palettes are the colour schemes. In the last, ships, rocks, threats and
// pickups stay distinct in the three kinds of colour blindness; and no rule of
// any game is told by colour alone.
var Palettes = []Palette{
	phosphor("white", Colour{0.94, 0.97, 1}, Colour{1, 0.74, 0.3}, Colour{0.62, 0.8, 1}),
	phosphor("green", Colour{0.5, 1, 0.56}, Colour{0.95, 0.95, 1}, Colour{0.5, 1, 0.7}),
	phosphor("amber", Colour{1, 0.76, 0.3}, Colour{0.65, 0.88, 1}, Colour{1, 0.75, 0.6}),
	{Name: "colour", Coloured: true, Halo: Colour{0.9, 0.9, 1}, Inks: [...]Colour{
		space.PlainInk:   {0.94, 0.97, 1},
		space.Player1Ink: {0.5, 0.81, 1},
		space.Player2Ink: {1, 0.96, 0.21},
		space.HazardInk:  {0.7, 0.52, 1},
		space.EnemyInk:   {1, 0.36, 0.16},
		space.FireInk:    {1, 0.72, 0.25},
		space.PickupInk:  {0.32, 1, 0.43},
	}},
}

// phosphor is a tube of one colour, with a second for player 2.
func phosphor(name string, first, second, halo Colour) Palette {
	p := Palette{Name: name, Halo: halo}
	for ink := range p.Inks {
		p.Inks[ink] = first
	}
	p.Inks[space.HazardInk] = first.times(0.88) // so that the ship stands out
	p.Inks[space.Player2Ink] = second
	return p
}
