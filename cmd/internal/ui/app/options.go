package app

import (
	"cmp"
	"slices"

	"github.com/quarter/quarter/space/game"
)

// choose starts a game that was picked from a menu. A newcomer begins one with stages at the beginning.
func (l *launcher) choose(from *base, g game.Game) {
	if teaches(g) && len(l.kept.Profile().Passed) == 0 {
		l.newGame(g, map[string]string{})
		return
	}
	l.askOptions(from, g)
}

// askOptions asks a game's questions, each starting from the answer that it last had, and then starts the game.
func (l *launcher) askOptions(from *base, g game.Game) {
	l.askFrom(from, g, g.Options, map[string]string{})
}

func (l *launcher) askFrom(from *base, g game.Game, questions []game.Option, chosen map[string]string) {
	if len(questions) == 0 {
		l.newGame(g, chosen)
		return
	}
	option, profile := questions[0], l.kept.Profile()
	selected := max(slices.IndexFunc(option.Choices, func(c game.Choice) bool {
		if option.Stages {
			return !profile.HasPassed(g.Name, c.Value)
		}
		return c.Value == l.coins.options[g.Name][option.Name]
	}), 0)
	var choices []item
	for _, c := range option.Choices {
		it := item{label: cmp.Or(c.Label, c.Value)}
		if option.Stages && profile.HasPassed(g.Name, c.Value) {
			it.value = "done"
		}
		choices = append(choices, it)
	}
	from.ask(newChoice(l.shell, cmp.Or(option.Question, option.Name), selected, choices), func(a answer) {
		chosen[option.Name] = option.Choices[a.index].Value
		l.askFrom(from, g, questions[1:], chosen)
	})
}
