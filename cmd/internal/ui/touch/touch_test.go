package touch

import (
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/input"
)

func TestEveryControlIsOnTheScreenBesideTheFieldAndFitsAFinger(t *testing.T) {
	for _, size := range [][2]float64{{320, 454}, {390, 664}, {412, 915}, {568, 280}, {844, 340}, {915, 412}, {820, 1180}, {1180, 820}, {600, 600}} {
		l := Arrange(size[0], size[1])
		buttons := l.Buttons()
		for i, b := range buttons {
			if b.Left < 0 || b.Bottom < 0 || b.Right > size[0] || b.Top > size[1] || b.Overlaps(l.Field) || b.Overlaps(l.Words) {
				t.Errorf("%v: %v is off the screen, on the field or among the words", size, b)
			}
			if min(b.Width(), b.Height()) < smallHeight-0.01 {
				t.Errorf("%v: %v is too small", size, b)
			}
			for _, other := range buttons[:i] {
				if b.Overlaps(other.Rect) {
					t.Errorf("%v: %v lies on %v", size, b, other)
				}
			}
		}
	}
}

func TestThumbsPressWhatTheyMeanTo(t *testing.T) {
	l := Arrange(750, 369)
	at := map[input.Key][2]float64{}
	for _, b := range l.Buttons() {
		x, y := b.Centre()
		at[b.Key] = [2]float64{x, y}
	}
	left, right, thrust, fire := at[controls.TouchLeft], at[controls.TouchRight], at[controls.TouchThrust], at[controls.TouchFire]
	between, field := [2]float64{(thrust[0] + fire[0]) / 2, fire[1]}, [2]float64{375, 180}
	type step func(*Panel)
	point := func(kind controls.Kind) func(int, [2]float64) step {
		return func(id int, at [2]float64) step { return func(p *Panel) { p.Point(kind, id, at[0], at[1]) } }
	}
	down, move, up := point(controls.PointerDown), point(controls.PointerMove), point(controls.PointerUp)
	menus := func(p *Panel) { p.Set(Layout{}) }
	for _, c := range []struct {
		name  string
		steps []step
		want  string
	}{
		{"a slide from left to right", []step{down(1, left), move(1, right), up(1, right)}, "+left -left +right -right"},
		{"thrust and fire under one thumb", []step{down(1, thrust), move(1, between), move(1, fire)}, "+thrust +fire -thrust"},
		{"both thumbs", []step{down(1, left), down(2, between), up(1, left)}, "+left +thrust +fire -left"},
		{"a drift onto the fifth button", []step{down(1, fire), move(1, [2]float64{fire[0], at[controls.TouchFifth][1]})}, "+fire"},
		{"a near miss", []step{down(1, [2]float64{left[0], 1})}, "+left"},
		{"two fingers on one button", []step{down(1, fire), down(2, fire), up(1, fire)}, "+fire"},
		{"a finger from the field", []step{down(1, field), move(1, fire)}, ""},
		{"a thumb that is down when the game ends", []step{down(1, fire), menus, move(1, fire), up(1, fire), down(1, fire)}, "+fire -fire"},
		{"leaving the page", []step{down(1, thrust), (*Panel).Lift}, "+thrust -thrust"},
	} {
		var p Panel
		p.Set(l)
		for _, do := range c.steps {
			do(&p)
		}
		var got []string
		for _, e := range p.Events() {
			got = append(got, strings.Replace(string(e.Key), "touch ", [...]string{controls.Down: "+", controls.Up: "-"}[e.Kind], 1))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestNothingIsDrawnOverTheField(t *testing.T) {
	var p Panel
	l, c := Arrange(390, 664), vector.Canvas{Look: vector.Look{Palette: vector.Palettes[0]}}
	p.Set(l)
	p.Draw(&c, strings.Repeat("long ", 20))
	segments := c.Segments
	if len(segments) == 0 {
		t.Fatal("nothing is drawn")
	}
	for _, s := range segments {
		if l.Field.Holds(float64(s.X0), float64(s.Y0)) {
			t.Fatalf("%v is on the field", s)
		}
	}
}
