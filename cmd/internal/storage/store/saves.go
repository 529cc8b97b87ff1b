package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const (
	savesFolder = "saves"
	saveExt     = ".qsave"
)

// savesFound is what the folder of saves holds.
type savesFound struct {
	saves   keep.Saves
	numbers map[keep.Place]int   // of the file that each save came from
	damaged map[keep.Place][]int // the numbers of the files that were passed over
	unknown map[keep.Place]error // places whose files cannot be read just now
	strays  []string             // stand-ins that are no longer needed; their saves count as earlier games
}

// decodedSave spares each autosave from decoding all the other saves again.
type decodedSave struct {
	file []byte
	save *replay.Replay
	err  error
}

func saveName(p keep.Place, n int) string {
	return savesFolder + "/" + withNumber(string(p), n, saveExt)
}

// Saves returns the saved games. Do not change them.
func (s *Store) Saves() keep.Saves { return s.saves.value.saves }

// Damaged reports whether a place has a file that cannot be read.
func (s *Store) Damaged(p keep.Place) bool { return len(s.saves.value.damaged[p]) > 0 }

// SavePath returns the file of a place's save, for a message.
func (s *Store) SavePath(p keep.Place) string {
	return s.files.Path(saveName(p, max(s.saves.value.numbers[p], 1)))
}

// readSaves fails if it cannot tell what Continue or Undo holds.
func (s *Store) readSaves() (savesFound, error) {
	f := savesFound{saves: keep.Saves{}, numbers: map[keep.Place]int{}, damaged: map[keep.Place][]int{}, unknown: map[keep.Place]error{}}
	numbers, err := s.standIns(savesFolder, saveExt)
	before := s.decoded
	s.decoded = map[string]decodedSave{}
	for _, stem := range slices.Sorted(maps.Keys(numbers)) {
		if p := keep.Place(stem); p.Known() {
			s.readPlace(&f, p, numbers[stem], before)
		}
	}
	return f, cmp.Or(err, f.unknown[keep.Continue], f.unknown[keep.Undo])
}

func (s *Store) readPlace(f *savesFound, p keep.Place, numbers []int, before map[string]decodedSave) {
	for _, n := range numbers {
		name := saveName(p, n)
		file, err := s.files.Read(name, replay.MaxFile)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err == nil:
			s.decoded[name] = s.decodeSave(file, before[name])
			err = textfile.WithPath(s.files.Path(name), s.decoded[name].err)
		case !lasting(err):
			f.unknown[p] = err
			return
		}
		if err != nil {
			s.warnOnce(name, err)
			f.damaged[p] = append(f.damaged[p], n)
			continue
		}
		save, at := s.decoded[name].save, p
		if f.saves[p] != nil { // a stand-in for a file that has since been mended
			at = keep.EarlierPlace(save)
			f.strays = append(f.strays, name)
		} else {
			f.numbers[p] = n
		}
		f.saves[at] = save
	}
}

func (s *Store) decodeSave(file []byte, before decodedSave) decodedSave {
	if before.save != nil && bytes.Equal(file, before.file) {
		return before
	}
	save, err := replay.Decode(bytes.NewReader(file))
	if err == nil {
		err = session.CheckSave(s.games, save)
	}
	return decodedSave{file, save, err}
}
