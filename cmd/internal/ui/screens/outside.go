package screens

import (
	"bytes"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// Host is what a browser can do and a desktop cannot. The zero value is the desktop.
type Host struct {
	// OfferLink helps the player to send the game's address, with a fragment on its end.
	OfferLink func(fragment string)
	// PickFile asks the player for a file, which then comes to App.Open.
	PickFile func()
	// Notepad holds the autosave if the program is ended before the files do.
	Notepad store.Notepad
}

// Arrival is a file or a link from outside the game. Read is called outside the frame.
type Arrival struct {
	Name string
	Read func() ([]byte, error)
}

// MaxArrival is the size of the largest file that is worth reading, in bytes.
const MaxArrival = store.MaxBackup

// LinkArrival returns the arrival of a link to a replay.
func LinkArrival(link string) Arrival {
	return Arrival{"the link", func() ([]byte, error) { return []byte(link), nil }}
}

// Open shows a replay, offers a save or a backup, or races the ghost in a link.
// The game that is on is kept first. In a room it opens nothing, since leaving
// would end the others' game too. Call it between frames.
func (a *App) Open(file Arrival) {
	l := a.launcher
	a.tasks.start(func() func() {
		data, err := file.Read()
		if err != nil {
			return func() { l.complain(err) }
		}
		show, err := l.examine(file.Name, data)
		if err != nil {
			return func() { l.complain(textfile.WithPath(file.Name, err)) }
		}
		return func() {
			if a.InRoom() {
				l.notices.say("Leave the room first, and then open the file again.")
				return
			}
			l.leave()
			show()
		}
	})
}

// Say shows a notice. Call it between frames.
func (a *App) Say(text string) { a.notices.say(text) }

// SaveAtOnce autosaves, and has the game on the host's notepad when it returns.
func (a *App) SaveAtOnce() {
	a.keeper.Autosave()
	if visit := a.launcher.together.visit; visit != nil && visit.bout != nil {
		visit.bout.keepSoFar()
	}
	a.store.Jot(a.config.Host.Notepad)
}

// examine finds out what a file is, outside the frame, and returns what shows it.
func (l *launcher) examine(name string, data []byte) (show func(), _ error) {
	if store.IsBackup(data) {
		backup, err := l.store.Unpack(data)
		return func() { l.stack.Push(l.newImport(name, backup)) }, err
	}
	r, err := replay.Decode(bytes.NewReader(data))
	linked := err != nil && replay.IsLink(string(data))
	if linked {
		r, err = replay.DecodeLink(string(data))
	}
	if err != nil {
		return nil, err
	}
	if g, _ := game.Find(l.games, r.Coin.Name); linked && g.Ghost != 0 {
		ghost, err := session.OpenTape(l.games, r)
		return func() { l.raceGhost(ghost) }, err
	}
	tape, err := session.NewTape(l.games, r)
	if r.State != nil && r.Phase == space.Playing {
		return func() { l.stack.Push(newOffer(l.shell, OfferedSave{name, tape}, l)) }, err
	}
	return func() { l.replays.view(tape) }, err
}

func (l *launcher) raceGhost(ghost *session.Tape) {
	l.race = ghost
	l.keeper.Race(ghost.Replay)
	l.keeper.Start(ghost.Game, ghost.Replay.Coin)
	l.started()
	l.playing.countDown(takeOverCountdown)
	l.notices.say("Race the ghost. " + l.words.summary(ghost.Replay.Header))
}
