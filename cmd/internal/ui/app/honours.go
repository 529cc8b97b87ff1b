package app

import (
	"strings"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const medalWon space.EventKind = "medal"

var medalSounds = game.Sounds{medalWon: {game.Tune(game.Note{Seconds: 0.45, Level: 0.13}, 0.09, 784, 988, 1175, 1568)}}

// announceMedals tells, quietly, of those that have just been won. At the end
// of a game the result screen names them, so there is only the sound.
func (s shell) announceMedals(k *keep.Keeper) {
	medals := k.Unannounced()
	if len(medals) == 0 {
		return
	}
	if k.Result() == nil {
		s.notices.say(wonText(medals))
	}
	s.mixer.Hear(medalSounds, []space.Event{{Kind: medalWon, Pos: space.Centre()}})
	for _, m := range medals {
		s.log.Info("medal", "name", m.Name)
	}
}

func wonText(medals []game.Medal) string {
	if len(medals) == 1 {
		return "Medal won: " + medals[0].Title
	}
	var titles []string
	for _, m := range medals {
		titles = append(titles, m.Title)
	}
	return "Medals won: " + strings.Join(titles, ", ")
}

// honour is a line of the result screen, with a badge that is so far filled.
type honour struct {
	heading, detail string
	share           float64
}

// honours are the medals that a game has won, and one to try for next.
type honours []honour

const honourPitch = 48.0

func honoursOf(k *keep.Keeper) (h honours) {
	if won := k.Won(); len(won) > 0 {
		h = append(h, honour{wonText(won), won[len(won)-1].How, 1})
	}
	if near, ok := k.Nearest(); ok {
		heading := "Next medal: " + near.Title
		if progress := progressText(near.Medal, near.Progress); progress != "" {
			heading += "  (" + progress + ")"
		}
		h = append(h, honour{heading, near.How, float64(near.Progress) / float64(keep.Goal(near.Medal))})
	}
	return h
}

// drawUnder hangs the lines in a box of their own, below the result's.
func (h honours) drawUnder(c *vector.Canvas, result vector.Rect) {
	if len(h) == 0 {
		return
	}
	if len(h) > 1 && result.Bottom < 2*honourPitch+30 { // the game's own notes have left room for one
		h = honours{{h[0].heading, "Next: " + h[1].detail, 1}}
	}
	box := result
	box.Top = result.Bottom - 10
	box.Bottom = box.Top - honourPitch*float64(len(h)) - 12
	c.Erase(box)
	c.Box(box, faint)
	y, width := box.Top-28, box.Right-box.Left-40
	const badge = 2*medalRadius + 14
	detail, widest := within(width-badge, left(smallSize-1, soft)), 0.0
	for _, line := range h {
		widest = max(widest, c.Measure(left(bodySize, 1), line.heading), c.Measure(detail, line.detail))
	}
	x := middle - min(widest+badge, width)/2
	for _, line := range h {
		heading := within(width-badge, left(bodySize, 1))
		if line.share >= 1 {
			heading.Ink = space.FireInk
		}
		drawBadge(c, x+medalRadius, y-3, medalRadius, line.share)
		c.Text(x+badge, y, heading, line.heading)
		c.Text(x+badge, y-20, detail, line.detail)
		y -= honourPitch
	}
}
