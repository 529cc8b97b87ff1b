package store

import (
	"bytes"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
)

// Notepad holds one small file, and has stored it by the time that Write
// returns, with no waiting. It is for a platform whose program can be ended
// while its files are still being written, as a page's can.
type Notepad interface {
	Read() []byte
	// Write with nil erases it.
	Write([]byte)
}

// Jot copies the game in Continue to a notepad, until the files have it too.
func (s *Store) Jot(pad Notepad) {
	save := s.Saves()[keep.Continue]
	if save == nil || !s.queue.holds(savesLane) {
		return
	}
	file, err := replay.Encode(save)
	if err != nil { // the job that writes it will say why
		return
	}
	pad.Write(file)
	s.erase(pad, file)
}

// Recover takes the game that a program left on a notepad as it ended. It waits for the files.
func (s *Store) Recover(pad Notepad) {
	file := pad.Read()
	save, err := replay.Decode(bytes.NewReader(file))
	if err != nil || session.CheckSave(s.games, save) != nil {
		return
	}
	if !s.Saves().Holds(save) && !s.finished(save) {
		s.Offer(keep.Offer{Save: save, Scored: true, Games: s.games}, keep.Continue)
	}
	s.erase(pad, file)
}

// erase clears the notepad once the saves have been stored, unless it has been written on again.
func (s *Store) erase(pad Notepad, file []byte) {
	s.queue.add(&job{lane: savesLane, rescue: func() error { return nil }, do: func() error {
		if bytes.Equal(pad.Read(), file) {
			pad.Write(nil)
		}
		return nil
	}})
}
