package app

import (
	"bytes"
	"cmp"
	"io"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/textfile"
)

// Host is what a browser can do and a desktop cannot. The zero value is the desktop.
type Host struct {
	// OfferLink helps the player to send the game's address, with a fragment on its end.
	OfferLink func(fragment string)
	// PickFile asks the player for a file, which then comes to App.Open.
	PickFile func()
	// Notepad holds the last autosave if the program is ended before the files do.
	Notepad store.Notepad
	// Protect asks for the files never to be cleared. If that is refused, it calls refused between frames.
	Protect func(refused func())
}

// File is one that can be read a piece at a time.
type File interface {
	io.ReaderAt
	io.Closer
	Size() int64
}

// Arrival is a file or a link from outside the game. Open is called outside the frame, perhaps more than once.
type Arrival struct {
	Name string
	Open func() (File, error)
}

// use opens the file for as long as a function needs it. An error names the file.
func (a Arrival) use(read func(File) error) error {
	opened, err := a.Open()
	if err == nil {
		err = cmp.Or(read(opened), opened.Close())
	}
	return textfile.WithPath(a.Name, err)
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }

// ArrivalOf returns the arrival of a file that has been read already.
func ArrivalOf(name string, content []byte) Arrival {
	return Arrival{name, func() (File, error) { return inMemory{bytes.NewReader(content)}, nil }}
}

// LinkArrival returns the arrival of a link to a replay.
func LinkArrival(link string) Arrival { return ArrivalOf("the link", []byte(link)) }

// Open shows or offers a game, offers a backup, or enters a room. The game that
// is on is kept first. In a room it opens nothing, since leaving would end the
// others' game too. Call it between frames.
func (a *App) Open(file Arrival) {
	l := a.launcher
	a.tasks.start(func() func() {
		var show func()
		err := file.use(func(opened File) (err error) {
			show, err = l.examine(file, opened)
			return err
		})
		return func() {
			switch {
			case err != nil:
				l.complain(err)
			case a.InRoom():
				l.notices.say("Leave the room first, and then open the file again.")
			default:
				l.leave()
				show()
			}
		}
	})
}

// Say shows a notice. Call it between frames.
func (a *App) Say(text string) { a.notices.say(text) }

// SaveAtOnce autosaves, and has the game on the host's notepad when it returns.
func (a *App) SaveAtOnce() {
	if visit := a.launcher.together.visit; visit != nil {
		visit.client.FlushAll() // or the room's game, after a reload, would not be the one that is saved
	}
	a.keeper.Autosave()
	a.store.Jot()
}

// examine finds out what a file is, outside the frame, and returns what shows it.
func (l *launcher) examine(file Arrival, opened File) (show func(), _ error) {
	if store.IsBackup(opened) {
		backup, err := store.OpenBackup(opened, opened.Size())
		if err != nil {
			return nil, err
		}
		games, hasSettings := backup.Games, backup.HasSettings()
		return func() { l.stack.Push(l.newImport(file, games, hasSettings)) }, nil
	}
	r, err := replay.Decode(io.NewSectionReader(opened, 0, opened.Size()))
	if err != nil {
		if room, notOne := protocol.ReadLink(io.NewSectionReader(opened, 0, opened.Size())); notOne == nil && l.together.Network != nil {
			return func() { l.together.join(room, false) }, nil
		}
		return nil, err
	}
	tape, err := session.NewTape(l.games, r)
	return func() { l.offer(Offered{file.Name, tape}) }, err
}
