package app

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// longLabel is the most letters of a choice's label that fit in a table's title.
const longLabel = 24

// words speaks of stored games as their players would.
type words struct{ games []game.Game }

// game returns the game of a coin. One that this program lacks goes by its coin's name.
func (w words) game(coin string) game.Game {
	g, err := game.Find(w.games, coin)
	if err != nil {
		return game.Game{Name: coin, Wave: "wave"}
	}
	return g
}

// cells describes a saved or recorded game in columns: what, how well, how far and when.
func (w words) cells(h replay.Header) []string {
	g := w.game(h.Coin.Name)
	outcome := roughClock(h.Ticks)
	switch {
	case h.Own.Role == replay.Watched:
		outcome = "watched"
	case h.Own.Role == replay.Unsound:
		outcome = "not counted"
	case g.Ranking == game.ByScore:
		outcome = fmt.Sprintf("%d points", h.Score)
	case h.Phase == space.Won:
		outcome = "won in " + clock(h.Ticks)
	case h.Phase == space.Lost:
		outcome = "lost"
	}
	if h.Marks.Any() {
		outcome += "*"
	}
	if h.Own.Role == replay.Sent {
		outcome = cmp.Or(playersOf(h), "a friend") + ": " + outcome
	}
	return []string{titleOf(g), outcome, fmt.Sprintf("%s %d", g.Wave, h.Wave), moment(h.Date)}
}

// summary is cells in one line.
func (w words) summary(h replay.Header) string {
	cells := w.cells(h)
	return cells[0] + ": " + strings.Join(cells[1:], ", ")
}

// table returns the title of a table of scores, from its name: "Duel, the computer: ace".
func (w words) table(name string) string {
	parts := strings.Split(name, " ")
	g := w.game(parts[0])
	parts[0] = titleOf(g)
	for i, part := range parts[1:] {
		if option, value, ok := strings.Cut(part, "="); ok {
			parts[i+1] = choiceName(g, option, value)
		} else {
			parts[i+1] = seedName(part)
		}
	}
	return strings.Join(parts, ", ")
}

func choiceName(g game.Game, option, value string) string {
	if i := slices.IndexFunc(g.Options, func(o game.Option) bool { return o.Name == option }); i >= 0 {
		choice, _ := g.Options[i].Chosen(space.Stamp{Options: map[string]string{option: value}})
		if choice.Label != "" && len(choice.Label) <= longLabel {
			return strings.ToLower(choice.Label)
		}
	}
	if _, err := strconv.Atoi(value); err == nil {
		return option + " " + value
	}
	return value
}

// seedName calls a daily seed by its day, which is UTC's.
func seedName(seed string) string {
	date, err := time.Parse("20060102", seed)
	if err != nil {
		return "seed " + seed
	}
	return dayFrom(date, time.Now().UTC())
}

func day(t time.Time) string { return dayFrom(t, time.Now()) }

// moment is day, with the time of day while that still helps.
func moment(t time.Time) string {
	text := day(t)
	if text == "today" || text == "yesterday" {
		text += t.Local().Format(" 15:04")
	}
	return text
}

// dayFrom names the day of t, as seen from now and in its zone.
func dayFrom(t, now time.Time) string {
	t = t.In(now.Location())
	switch date := t.Format(time.DateOnly); {
	case date == now.Format(time.DateOnly):
		return "today"
	case date == now.AddDate(0, 0, -1).Format(time.DateOnly):
		return "yesterday"
	case t.Year() == now.Year():
		return t.Format("2 Jan")
	}
	return t.Format("2 Jan 2006")
}

func marksNote(m replay.Marks) string {
	if m.Any() {
		return "* " + m.String()
	}
	return ""
}

// scoreNote explains the star and the question mark on a score.
func scoreNote(e *keep.Entry) string {
	if e.Verified() {
		return marksNote(e.Marks)
	}
	return joinNotes(marksNote(e.Marks), "? unverified: it was kept without its replay")
}

// aboutEntry says what a game's row has no room for.
func aboutEntry(e *keep.Entry) string {
	state := ""
	switch {
	case e.Resumable():
		state = "unfinished"
	case e.Own.Role == replay.Unsound:
		state = "it does not play the same everywhere"
	}
	return joinNotes(state, cmp.Or(playersOf(e.Header), e.Initials), fmt.Sprint("seed ", e.Coin.Seed), scoreNote(e))
}

// creditOf says who played a game, on which seed, and with which marks.
func creditOf(h replay.Header) string {
	return joinNotes(playersOf(h), fmt.Sprint("seed ", h.Coin.Seed), marksNote(h.Marks))
}

func playersOf(h replay.Header) string {
	if h.Seats[0].Name != "" && h.Seats[1].Name != "" {
		return h.Seats[0].Name + " and " + h.Seats[1].Name
	}
	return h.Seats[0].Name + h.Seats[1].Name
}

func joinNotes(notes ...string) string {
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "     ")
}
