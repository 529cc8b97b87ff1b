package main

import (
	"bytes"
	"cmp"
	"flag"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/voyage"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

var redraw = flag.Bool("redraw", false, "write the manual's picture of Voyage's cast again")

func TestTheManualsPictureOfTheCastIsTheGamesOwn(t *testing.T) {
	const path = "../../docs/voyage.png"
	blanks, mix := space.Blanks(), space.NewMix()
	mix.Insert(blanks[slices.Index(spacetest.Kinds(blanks), "quarter.voyage/cast")])
	mix.Step(input.Held{})
	chosen := settings.Default()
	chosen.Colours = "colour"
	canvas := vector.Canvas{Look: chosen.Look()}
	canvas.Mix(voyage.Game(), mix, 0, 1)
	drawn, err := canvas.PNG()
	if err == nil && *redraw {
		err = os.WriteFile(path, drawn, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	stored, _ := os.ReadFile(path)
	if n := differing(t, drawn, stored); n > 100 {
		t.Errorf("%d pixels differ: go test ./cmd/quarter -run Cast -redraw draws it again", n)
	}
}

// differing counts the pixels of two PNGs that differ by more than rounding on another processor could.
func differing(t *testing.T, a, b []byte) (n int) {
	first, errA := png.Decode(bytes.NewReader(a))
	second, errB := png.Decode(bytes.NewReader(b))
	if err := cmp.Or(errA, errB); err != nil {
		t.Fatal(err)
	}
	for y := range first.Bounds().Dy() {
		for x := range first.Bounds().Dx() {
			r0, g0, b0, _ := first.At(x, y).RGBA()
			r1, g1, b1, _ := second.At(x, y).RGBA()
			if gap := int(r0+g0+b0) - int(r1+g1+b1); max(gap, -gap) > 0x1000 {
				n++
			}
		}
	}
	return n
}
