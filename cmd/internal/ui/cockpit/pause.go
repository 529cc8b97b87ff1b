package cockpit

import (
	"fmt"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
)

// PauseActions are what the pause menu of a local game can do.
type PauseActions struct {
	Retry, Leave func()
	GoOnWith     func(*keep.Entry)
	// Skip starts the stage after this one, and ChooseStage asks for any.
	Skip, ChooseStage func()
	// Others are the rows that lead to other screens.
	Others []kit.Row
}

// pause is the menu over a stopped game.
type pause struct {
	kit.Base
	PauseActions
	games  words.Games
	keeper *keep.Keeper
	kept   *keep.Library
	undo   *keep.Entry
}

// NewPause returns the menu over a keeper's game.
func NewPause(sh *kit.Shell, games words.Games, keeper *keep.Keeper, kept *keep.Library, a PauseActions) kit.Screen {
	return &pause{sh.Screen("paused"), a, games, keeper, kept, kept.Undo(keeper.Session().ID)}
}

func (p *pause) Page() kit.Page {
	s := p.keeper.Session()
	rows := []kit.Row{{Label: "Resume", Do: p.Stack.Cancel}}
	if s.Out() {
		rows = append(rows, kit.Row{Label: "End the game", About: "You are out. The score so far is kept.", Do: func() {
			p.keeper.End()
			p.Stack.Cancel()
		}})
	}
	if p.undo != nil {
		rows = append(rows, kit.Row{Label: "Undo restart", About: "Back to: " + p.games.Summary(p.undo.Header), Do: func() { p.GoOnWith(p.undo) }})
	}
	rows = append(rows, kit.Row{Label: "Retry this game", About: "From the start, with the same seed.", Do: p.Retry})
	if _, staged := s.Game.Stages(); staged {
		rows = append(rows, kit.Row{Label: "Skip this " + s.Game.Wave, Do: p.Skip}, kit.Row{Label: "Choose a " + s.Game.Wave, Do: p.ChooseStage})
	}
	if lines := linesOf(s.Game.Messages, s.Mix); len(lines) > 0 {
		rows = append(rows, kit.Row{Label: "Messages", Do: p.Opens(func() kit.Screen { return newMessages(p.Shell, lines) })})
	}
	rows = append(append(rows, p.Others...), kit.Row{Label: "Quit to title", Do: func() { p.leave("Quit to the title?", p.Leave) }})
	if !p.Platform.InPage {
		rows = append(rows, kit.Row{Label: "Quit", Do: func() { p.leave("Quit?", func() { p.Stack.Reset() }) }})
	}
	return kit.Page{
		Heading: "PAUSED", Body: notesOf(s), Rows: rows, BackHint: "resume", Keys: p.press,
		Actions: []kit.Action{{Key: "restart", Label: "start again"}},
	}
}

func (p *pause) press(k controls.Press) (taken bool) {
	switch {
	case k.Kind != controls.Down:
		return false
	case k.Key == controls.BrowserBack: // which has paused the game, and so must go on out of it
		p.leave("Quit to the title?", p.Leave)
	case k.Command == controls.Pause || k.Command == controls.Start:
		p.Stack.Cancel()
	default:
		return false
	}
	return true
}

// notesOf returns what a game says of itself, and a line with its seed.
func notesOf(s *session.Session) []kit.Block {
	return []kit.Block{
		kit.Text{Words: strings.Join(linesOf(s.Game.Notes, s.Mix), "\n"), Keys: true},
		kit.Text{Words: fmt.Sprint("seed ", s.Stamp.Seed), Size: kit.Small, Soft: true},
	}
}

// linesOf asks a game for some text that it may not have.
func linesOf(ask func(*space.Mix) []string, mix *space.Mix) []string {
	if ask == nil {
		return nil
	}
	return ask(mix)
}

// leave asks first only if Continue would bring back another game than this one.
func (p *pause) leave(question string, leave func()) {
	s, next := p.keeper.Session(), p.kept.Continue()
	if next != nil && next.ID != s.ID && s.Ticks() > max(s.Given.Ticks, 1) && !s.OutOfShips() {
		p.Confirm(question, "This game has earned nothing yet, so Continue keeps the one before.", leave)
		return
	}
	leave()
}

// newMessages returns the crawl's history as a still page.
func newMessages(sh *kit.Shell, lines []string) kit.Screen {
	return sh.Menu("messages", func() kit.Page {
		return kit.Page{Heading: "MESSAGES", Body: []kit.Block{kit.Text{Words: strings.Join(lines, "\n"), Keys: true}}}
	})
}
