package app

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const presetSpot = "preset"

// usePreset takes the flight keys of a preset, counting round from the last to the first.
func (p *preferences) usePreset(index int) {
	n := len(settings.Presets)
	p.change(func(s *settings.Settings) { s.UsePreset(settings.Presets[(index+n)%n]) })
}

// flightKeys is a line that shows the first player's keys, in a game's words.
func flightKeys(g game.Game) string {
	hints := []string{"{left} {right} turn"}
	for _, b := range []input.Buttons{input.Thrust, input.Fire, input.Hyperspace} {
		hints = append(hints, "{"+b.String()+"} "+g.Label(b))
	}
	return strings.Join(hints, "    ")
}

// drawPresets draws the presets side by side between the keys that go through them.
func drawPresets(c *vector.Canvas, y float64, chosen int) {
	const pitch = 124.0
	reach := pitch * float64(len(settings.Presets)) / 2
	for i, preset := range settings.Presets {
		x, style := middle-reach+pitch*(float64(i)+0.5), centred(bodySize, faint)
		if i == chosen {
			style.Bright, style.Ink = 1, space.Player1Ink
			c.Line(x-40, y-9, x+40, y-9, style.Ink, 1)
		}
		c.Text(x, y, style, preset.Name)
		c.MarkButton(vector.Rect{Left: x - pitch/2, Right: x + pitch/2, Bottom: y - 18, Top: y + 30}, presetSpot, i)
	}
	drawHints(c, middle-reach-16, y+1, right(smallSize, soft), "{menu.left}")
	drawHints(c, middle+reach+16, y+1, left(smallSize, soft), "{menu.right}")
}
