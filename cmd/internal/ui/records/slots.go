package records

import (
	"fmt"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
)

// unfinishedShown is how many unfinished games Load game lists. Recent games has them all.
const unfinishedShown = 20

// saveRow returns the row for a save, or with nil for an empty slot.
func (r *Records) saveRow(label string, e *keep.Entry, do func()) kit.Row {
	if e == nil {
		return kit.Row{Label: label, Value: "empty", Do: do}
	}
	row := kit.Row{Label: label, Cells: r.Games.Cells(e.Header), About: words.Marks(e.Marks), Do: do}
	if !r.Store.Stored(e.Record) {
		row.About = "It has not been stored yet."
	}
	return row
}

// slotRows follow the library, which another copy of the game may change.
func (r *Records) slotRows(do func(slot int, e *keep.Entry)) (rows []kit.Row) {
	for slot := 1; slot <= keep.Slots; slot++ {
		saves := r.kept().InSlot(slot)
		if len(saves) == 0 {
			saves = []*keep.Entry{nil}
		}
		for _, e := range saves {
			rows = append(rows, r.saveRow(fmt.Sprint("Slot ", slot), e, func() { do(slot, e) }))
		}
	}
	return rows
}

// AskToLoad offers the slots, and the unfinished games but for one.
func (r *Records) AskToLoad(except replay.Hex) {
	unfinished := r.kept().Entries(func(e *keep.Entry) bool { return e.Resumable() && e.Listed && e.ID != except })
	r.Choose("slots", func() kit.Page {
		rows := r.slotRows(func(_ int, e *keep.Entry) {
			if e == nil {
				r.Say("There is no game there.")
			} else {
				r.GoOnWith(e)
			}
		})
		for _, e := range unfinished[:min(len(unfinished), unfinishedShown)] {
			rows = append(rows, r.saveRow("Unfinished", e, func() { r.GoOnWith(e) }))
		}
		return kit.Page{Heading: "Load which game?", Rows: rows}
	})
}

// AskToSave overwrites only a save that the player has been shown, and has agreed to lose.
func (r *Records) AskToSave(keeper *keep.Keeper) {
	save := func(slot int, old *keep.Entry) {
		put := func() {
			r.Store.KeepInstead(keeper.ForSlot(slot), old, func() { r.Say(fmt.Sprint("Saved in slot ", slot)) })
		}
		if old == nil {
			put()
		} else {
			r.Confirm(fmt.Sprintf("Overwrite slot %d?", slot), r.Games.Summary(old.Header), put)
		}
	}
	r.Choose("slots", func() kit.Page { return kit.Page{Heading: "Save in which slot?", Rows: r.slotRows(save)} })
}
