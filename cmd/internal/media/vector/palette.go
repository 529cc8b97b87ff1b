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
	Inks [space.FireInk + 1]Colour
	Halo Colour // multiplies an ink's colour in its glow
	// Coloured lets a game choose colours of its own. A one-colour monitor does not.
	Coloured bool
}

// Palettes are the colour schemes, the default first. The last takes its hues
// from the Okabe-Ito set, which stays distinct in the common kinds of colour
// blindness; and no rule of any game is told by colour alone.
var Palettes = []Palette{
	phosphor("white", Colour{0.94, 0.97, 1}, Colour{1, 0.74, 0.3}, Colour{0.62, 0.8, 1}),
	phosphor("green", Colour{0.5, 1, 0.56}, Colour{0.95, 0.95, 1}, Colour{0.5, 1, 0.7}),
	phosphor("amber", Colour{1, 0.76, 0.3}, Colour{0.65, 0.88, 1}, Colour{1, 0.75, 0.6}),
	{Name: "colour", Coloured: true, Halo: Colour{0.9, 0.9, 1}, Inks: [...]Colour{
		space.PlainInk:   {0.94, 0.97, 1},
		space.Player1Ink: {0.37, 0.77, 1},
		space.Player2Ink: {1, 0.95, 0.28},
		space.HazardInk:  {0.85, 0.85, 0.85},
		space.EnemyInk:   {1, 0.44, 0.05},
		space.FireInk:    {1, 0.69, 0.05},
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
