package app

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	aboutColumns = 46
	aboutLines   = 3
)

// gamesPage lists the games, and shows the selected one being played.
type gamesPage struct {
	base
	menu
	games []game.Game
	kept  *keep.Library

	shown      int // the game that the rest is about
	field      field
	aboutGame  []string
	best, from string // the player's best, and the table that it is in
	looking    bool   // the click that has begun only selects
}

func newGamesPage(sh shell, games []game.Game, kept *keep.Library, start func(from *base, g game.Game)) *gamesPage {
	p := &gamesPage{base: base{shell: sh, name: "games"}, games: games, kept: kept}
	for _, g := range games {
		p.items = append(p.items, item{label: titleOf(g), do: func() { start(&p.base, g) }})
	}
	p.moveTo(newest(games)) // which the title names; the first has a row of its own there
	p.show(p.at)
	return p
}

func (p *gamesPage) Opaque() bool { return true }
func (p *gamesPage) still() bool  { return false }

func (p *gamesPage) show(index int) {
	g := p.games[index]
	p.shown, p.field = index, field{source: session.NewDemo(g, rand.Uint64N(1e9))}
	p.aboutGame = space.Wrap(g.About, aboutColumns)
	p.aboutGame = p.aboutGame[:min(len(p.aboutGame), aboutLines)]
	p.best, p.from = "", ""
	if best := p.kept.LatestBest(g.Name); best != nil {
		p.best = "Your best   " + best.Result() + "   " + strings.TrimPrefix(best.Name(), "---")
		_, p.from, _ = strings.Cut(p.words.table(best.Table), titleOf(g)+", ")
	} else if g.Ranking != game.Unranked {
		p.from = "No score yet"
	}
}

// press lets a finger, which cannot hover, look at a game with one tap and start it with the next.
func (p *gamesPage) press(k controls.Press) {
	if k.Kind == controls.PointerDown {
		p.looking = k.Spot.Name == rowSpot && k.Spot.Index != p.at
	}
	switch {
	case backsOut(k):
		p.mixer.Click(false)
		p.stack.Cancel()
	case k.ClickedOn(rowSpot) && p.looking:
	default:
		p.menu.press(k, p.mixer)
	}
}

func (p *gamesPage) update(dt time.Duration) {
	if p.at != p.shown {
		p.show(p.at)
	}
	p.field.advance(dt, 1, onlooker{})
}

func (p *gamesPage) draw(c *vector.Canvas) {
	screen := vector.Rect{Left: 376, Right: 976, Bottom: 250, Top: 700}
	quiet := c.Quiet
	c.Quiet = true // too small to read
	p.field.draw(c, 1)
	c.Quiet = quiet
	c.Shrink(screen)
	c.Box(screen, faint)
	if p.covered {
		return
	}
	c.MarkButton(screen, "{confirm}", 0)
	c.Text(84, 676, left(headingSize, 1), "GAMES")
	p.menu.draw(c, 84, 316, 610)

	x, y := (screen.Left+screen.Right)/2, screen.Bottom-38
	for _, line := range p.aboutGame {
		c.Text(x, y, within(600, centred(bodySize, soft)), line)
		y -= 25
	}
	c.Text(x, 124, inked(space.Player1Ink, within(600, verbatim(centred(itemSize+2, 1)))), p.best)
	c.Text(x, 96, within(600, verbatim(centred(smallSize, soft))), p.from)
	drawHints(c, middle, 32, centred(smallSize, soft), "{confirm} play     {back} back")
}
