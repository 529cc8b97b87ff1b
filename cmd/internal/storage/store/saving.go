package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// Offer has each of the places take an offer, in turn.
func (s *Store) Offer(o keep.Offer, places ...keep.Place) {
	j := s.changeSaves(func(saves keep.Saves) {
		for _, p := range places {
			saves.Take(p, o)
		}
	}, nil)
	if slices.Equal(places, []keep.Place{keep.Continue}) {
		j.save, j.covers = o.Save, o.Save.Extends
	}
	s.queue.add(j)
}

// Put saves a game in a slot, and calls stored when it is safe there.
func (s *Store) Put(slot keep.Place, save *replay.Replay, stored func()) {
	s.queue.add(s.changeSaves(func(saves keep.Saves) { saves[slot] = save }, stored))
}

// changeSaves makes a change in memory, and returns the job that makes it to
// whatever the files hold by then.
func (s *Store) changeSaves(change func(keep.Saves), stored func()) *job {
	change(s.saves.value.saves)
	found := s.saves.change(s)
	return &job{lane: savesLane, rescue: func() error { return s.rescueSaves(change) }, do: func() error {
		// No copy of the game holds the lock for long, so what does is no reason to stop saving.
		if unlock, err := s.files.Lock(); err == nil {
			defer unlock()
		}
		f, err := s.readSaves()
		if err != nil {
			return err
		}
		after := maps.Clone(f.saves)
		change(after)
		if err := s.writeSaves(f, after); err != nil {
			return err
		}
		f.saves = after
		found(f)
		if stored != nil {
			s.tell(stored)
		}
		return nil
	}}
}

// writeSaves writes each game to its new place before its old one is overwritten or removed.
func (s *Store) writeSaves(f savesFound, after keep.Saves) error {
	for _, p := range slices.Concat(after.Earlier(), []keep.Place{keep.Undo, keep.Continue}, keep.Slots) {
		if after[p] == nil || after[p] == f.saves[p] && f.numbers[p] > 0 {
			continue
		}
		if f.unknown[p] != nil {
			return f.unknown[p]
		}
		if err := s.writeSave(saveName(p, cmp.Or(f.numbers[p], firstUsable(f.damaged[p]))), after[p]); err != nil {
			return err
		}
	}
	gone := f.strays
	for _, p := range slices.Sorted(maps.Keys(f.numbers)) {
		if after[p] == nil {
			gone = append(gone, saveName(p, f.numbers[p]))
		}
	}
	for _, name := range gone {
		if err := s.files.Remove(name); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) writeSave(name string, save *replay.Replay) error {
	file, err := replay.Encode(save)
	if err != nil {
		return hopeless{textfile.WithPath(s.files.Path(name), err)}
	}
	s.decoded[name] = decodedSave{file: file, save: save}
	return s.files.Write(name, file)
}

// rescueSaves stores what a change would have, as earlier games.
func (s *Store) rescueSaves(change func(keep.Saves)) error {
	saves := keep.Saves{}
	change(saves)
	for _, save := range saves {
		if err := s.writeSave(saveName(keep.EarlierPlace(save), 1), save); err != nil {
			return err
		}
	}
	return nil
}
