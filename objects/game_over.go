package objects

import "github.com/quarter/quarter/space"

const (
	gameOverFadeIn = 30 // ticks
	victoryTicks   = 110
)

// gameOver is the last word of a game, in large letters.
type gameOver struct {
	space.Body
	words string
	won   bool
	age   int
}

func init() { space.Register[gameOver]("game-over") }

// EndGame says that the game is over and puts up the words. The outcome is
// space.GameWon or space.GameLost. Only a game's first ending counts.
func EndGame(outcome space.EventKind, words string, t *space.Tick, tx *space.Transaction) {
	if t.Phase() == space.Playing {
		tx.Add(&gameOver{Body: space.Body{Cosmetic: true, Pos: space.At(512, 570)}, words: words, won: outcome == space.GameWon})
		t.Emit(space.Event{Kind: outcome, Pos: space.Centre()})
	}
}

func (g *gameOver) Update(*space.Tick, *space.Transaction) { g.age = min(g.age+1, victoryTicks) }

func (g *gameOver) State(s space.State) {
	s.Text("words", &g.words)
	s.Bool("won", &g.won)
	s.Count("age", &g.age)
}

func (g *gameOver) Draw(p space.Pen) {
	p = p.Overlay().At(point(g.Pos.X.Pixels(), g.Pos.Y.Pixels()))
	if g.won {
		DrawCleared(p, "", float64(g.age)/victoryTicks)
		p = p.In(space.PickupInk)
	}
	p.Dim(0.4+float64(g.age)/gameOverFadeIn).Text(space.Point{}, 52, space.AlignCentre, g.words)
}
