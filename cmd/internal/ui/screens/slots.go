package screens

import (
	"fmt"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
)

// askToLoad offers the slots, and the games that were left unfinished before the last.
func askToLoad(from *base, kept records, load func(keep.Place)) {
	saves := kept.Saves()
	places := slices.Clone(keep.Slots)
	if undo, last := saves[keep.Undo], saves[keep.Continue]; undo != nil && (last == nil || !last.Extends(undo)) {
		places = append(places, keep.Undo)
	}
	places = append(places, saves.Earlier()...)
	from.ask(newSlots(from.shell, "Load which game?", kept, places), func(a answer) { load(places[a.index]) })
}

func askToSave(from *base, kept records, save func(slot keep.Place, stored func())) {
	from.ask(newSlots(from.shell, "Save in which slot?", kept, keep.Slots), func(a answer) {
		slot := keep.Slots[a.index]
		put := func() {
			save(slot, func() { from.notices.say(fmt.Sprintf("Saved in slot %d", a.index+1)) })
		}
		if old := kept.Saves()[slot]; old != nil {
			from.confirm(fmt.Sprintf("Overwrite slot %d?", a.index+1), from.words.summary(old.Header), put)
		} else {
			put()
		}
	})
}

// newSlots returns a choice of places, the slots first.
func newSlots(sh shell, question string, kept records, places []keep.Place) *dialog {
	var choices []item
	for i, place := range places {
		it := item{label: "Unfinished", value: "empty"}
		if i < len(keep.Slots) {
			it.label = fmt.Sprintf("Slot %d", i+1)
		}
		if save := kept.Saves()[place]; save != nil {
			it.cells, it.about = sh.words.cells(save.Header), marksNote(save.Marks)
		} else if kept.Damaged(place) {
			it.value = "cannot be read"
		}
		choices = append(choices, it)
	}
	d := newChoice(sh, question, 0, choices)
	d.name = "slots"
	return d
}
