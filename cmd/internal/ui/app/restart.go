package app

import (
	"maps"

	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/app/flow"
)

// insertQuarter starts the main game, whatever is on.
func (l *launcher) insertQuarter() {
	ended, playing := l.session, l.flow == flow.Playing
	l.newGame(l.games[0], nil)
	if playing {
		l.offerUndo(ended)
	}
}

// restart starts the game that is on again: a daily one or a link's on its seed, any other
// on a fresh one, and one with stages at the stage that it has reached.
func (l *launcher) restart() {
	if l.flow == flow.Title {
		return
	}
	ended := l.session
	if ended.Game.Daily || l.coins.pinned {
		l.retry()
	} else {
		options := ended.Stamp.Options
		if l.flow == flow.Playing {
			options, _ = atStage(ended, ended.Mix.Status().Wave)
		}
		stamp, err := l.coins.next(ended.Game, options)
		if err != nil {
			l.complain(err)
			return
		}
		l.start(ended.Game, stamp)
	}
	l.offerUndo(ended)
}

// playAgain follows a finished game with a new one of its kind, or of a link's seed.
func (l *launcher) playAgain() {
	if l.coins.pinned {
		l.retry()
		return
	}
	l.newGame(l.session.Game, nil)
}

// atStage returns a game's options, changed to begin at a stage (from 1) if it has that one.
func atStage(s *session.Session, stage int) (options map[string]string, has bool) {
	options = map[string]string{}
	maps.Copy(options, s.Stamp.Options)
	stages, _ := s.Game.Stages()
	if stage < 1 || stage > len(stages.Choices) {
		return options, false
	}
	options[stages.Name] = stages.Choices[stage-1].Value
	return options, true
}

// offerUndo says how to get back the game that has just been ended, if it can be.
func (l *launcher) offerUndo(ended *session.Session) {
	if save := l.kept.Undo(l.session.ID); save != nil && save.ID == ended.ID {
		l.notices.say("To undo: " + l.prefs.controls.Names(true)["pause"] + ", then Undo restart")
	}
}
