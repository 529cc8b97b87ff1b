package vector

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func newCanvas() *Canvas {
	return &Canvas{Look: Look{Palette: Palettes[0], Glow: 1, Keys: map[string]string{"fire": "K"}}}
}

func TestEveryPrintableLetterHasAShapeOfItsOwn(t *testing.T) {
	seen := map[string]rune{}
	for r := ' '; r <= '~'; r++ {
		shape := fmt.Sprint(glyphOf(r).lines)
		if twin, taken := seen[shape]; taken || !CanWrite(string(r)) {
			t.Errorf("%q is missing, or looks like %q", r, twin)
		}
		seen[shape] = r
	}
	if !CanWrite("йцукенгшщзхъфывапролджэячсмитьбюё") || CanWrite("漢") || CanWrite("\x1b") {
		t.Error("the font should have the Russian keys, and know what it lacks")
	}
	for r, text := range strokes {
		for line := range strings.FieldsSeq(text) {
			if len(line) < 4 || len(line)%2 != 0 {
				t.Errorf("%q has a broken line %q", r, line)
			}
		}
	}
}

func TestPlaceholdersAreKeysOnlyWhenAskedFor(t *testing.T) {
	c := newCanvas()
	count := func(text string, keys bool) int {
		c.Clear()
		c.Text(0, 0, Style{Size: 16, Bright: 1, Keys: keys}, text)
		return len(c.Segments)
	}
	const frame = 8
	if got, want := count("{fire}", true), count("K", false)+frame; got != want {
		t.Errorf("a key cap has %d lines, want %d", got, want)
	}
	if count("{fire}", false) != count("}erif{", true) || count("{what}", true) != count("{what}", false) {
		t.Error("text that is no placeholder was changed")
	}
}

func TestLongTextShrinksToFit(t *testing.T) {
	c := newCanvas()
	c.Text(500, 0, Style{Size: 30, Bright: 1, Align: space.AlignCentre, Fit: 100}, "HHHHHHHHHHHHHHHH")
	if first, last := c.Segments[0].X0, c.Segments[len(c.Segments)-1].X1; first != 450 || last != 550 {
		t.Errorf("it spans %v to %v", first, last)
	}
}

func TestEraseCutsAHole(t *testing.T) {
	c := newCanvas()
	for _, l := range [][4]float64{{0, 50, 128, 50}, {40, 40, 60, 60}, {0, 0, 100, 0}} {
		c.Line(l[0], l[1], l[2], l[3], space.PlainInk, 1)
	}
	c.Erase(Rect{32, 32, 64, 64})
	var got []float32
	for _, s := range c.Segments {
		got = append(got, s.X0, s.X1)
	}
	if want := []float32{0, 32, 64, 128, 0, 100}; !slices.Equal(got, want) {
		t.Errorf("lines span %v, want %v", got, want)
	}
}

func TestAPaintedLineIsBrightWithAGlowThatFades(t *testing.T) {
	c, img := newCanvas(), image.NewRGBA(image.Rect(0, 0, 1024, 768))
	c.Line(100.5, 700, 100.5, 760, space.PlainInk, 1)
	c.Paint(img)
	core, near, far, off := img.RGBAAt(100, 30).B, img.RGBAAt(102, 30).B, img.RGBAAt(105, 30).B, img.RGBAAt(108, 30).B
	if core != 255 || near < 255/4 || near > 255/2 || far == 0 || far >= near || off != 0 {
		t.Errorf("across the line: %d, %d, %d, %d", core, near, far, off)
	}
}

type inked struct{ space.Coin }

func (i *inked) Update(t *space.Tick, tx *space.Transaction) {
	i.Start(t, tx)
	tx.Add(i)
}

func (*inked) Draw(p space.Pen) { p.In(game.OwnInk).Dot(space.Point{X: 9, Y: 9}) }

func TestAGamesOwnColoursShowOnlyOnAColourScreen(t *testing.T) {
	g, mix := game.Game{Colours: map[space.Ink]game.Colour{game.OwnInk: {1, 0, 1}}}, space.NewMix()
	mix.Insert(&inked{})
	mix.Step(input.Held{})
	for _, palette := range Palettes {
		c := &Canvas{Look: Look{Palette: palette}}
		c.Mix(g, mix, 0, 1)
		if own := c.Segments[0].Colour == (Colour{1, 0, 1}); own != (palette.Name == "colour") {
			t.Errorf("on %s it is %v", palette.Name, c.Segments[0].Colour)
		}
	}
}
