package app

import (
	"fmt"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// unfinishedShown is how many unfinished games Load game lists. Recent games has them all.
const unfinishedShown = 20

// slots is a choice of saves. It follows the library, which another copy of the game may change.
type slots struct {
	dialog
	launcher *launcher
	version  int
	rows     func(*slots) []item
	chosen   func() // what the row that was chosen does
}

func (l *launcher) askOfSlots(from *base, question string, rows func(*slots) []item) {
	s := &slots{dialog: newDialog(l.shell, "slots", question), launcher: l, rows: rows}
	from.ask(s, func(answer) { s.chosen() })
}

func (s *slots) Enter() {
	s.version = s.launcher.kept.Version()
	s.set(s.rows(s)...)
}

func (s *slots) update(time.Duration) {
	if s.version != s.launcher.kept.Version() {
		s.Enter()
	}
}

// row returns the row for a save, or with nil for an empty slot.
func (s *slots) row(label string, e *keep.Entry, do func()) item {
	it := item{label: label, value: "empty", do: func() {
		s.chosen = do
		s.stack.Pop(answer{})
	}}
	if e != nil {
		it.cells, it.about = s.words.cells(e.Header), marksNote(e.Marks)
		if !s.launcher.store.Stored(e.Record) {
			it.about = "It has not been stored yet."
		}
	}
	return it
}

// inSlot returns a slot's saves, or one nil if it is empty.
func (l *launcher) inSlot(slot int) []*keep.Entry {
	if saves := l.kept.InSlot(slot); len(saves) > 0 {
		return saves
	}
	return []*keep.Entry{nil}
}

// askToLoad offers the slots, and the unfinished games but for one.
func (l *launcher) askToLoad(from *base, except replay.Hex) {
	load := func(e *keep.Entry) func() {
		if e == nil {
			return func() { l.notices.say("There is no game there.") }
		}
		return func() { l.load(e) }
	}
	l.askOfSlots(from, "Load which game?", func(s *slots) (rows []item) {
		for slot := 1; slot <= keep.Slots; slot++ {
			for _, e := range l.inSlot(slot) {
				rows = append(rows, s.row(fmt.Sprint("Slot ", slot), e, load(e)))
			}
		}
		unfinished := l.kept.Entries(func(e *keep.Entry) bool { return e.Resumable() && e.Listed && e.ID != except })
		for _, e := range unfinished[:min(len(unfinished), unfinishedShown)] {
			rows = append(rows, s.row("Unfinished", e, load(e)))
		}
		return rows
	})
}

// askToSave overwrites only a save that the player has been shown, and has agreed to lose.
func (l *launcher) askToSave(from *base) {
	save := func(slot int, old *keep.Entry) {
		put := func() {
			l.store.KeepInstead(l.keeper.ForSlot(slot), old, func() { l.notices.say(fmt.Sprint("Saved in slot ", slot)) })
		}
		if old == nil {
			put()
			return
		}
		from.confirm(fmt.Sprintf("Overwrite slot %d?", slot), l.words.summary(old.Header), put)
	}
	l.askOfSlots(from, "Save in which slot?", func(s *slots) (rows []item) {
		for slot := 1; slot <= keep.Slots; slot++ {
			for _, e := range l.inSlot(slot) {
				rows = append(rows, s.row(fmt.Sprint("Slot ", slot), e, func() { save(slot, e) }))
			}
		}
		return rows
	})
}
