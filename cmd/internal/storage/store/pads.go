package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

// maxPadMappings is several times the size of SDL's whole list, in bytes.
const maxPadMappings = 4 << 20

// padMappingsText returns the file as plain text, and whether its lines end as on Windows.
func (s *Store) padMappingsText() (text string, crlf bool, err error) {
	data, err := s.files.Read(files.PadMappings, maxPadMappings)
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	if err != nil {
		return "", false, err
	}
	text, err = textfile.Decode(data)
	return text, slices.Contains(data, '\r'), textfile.WithPath(s.files.Path(files.PadMappings), err)
}

// ReadPadMappings reads the gamepad mappings in the background, and hands them
// to learn at a later Poll. What learn finds wrong is reported as the file's.
func (s *Store) ReadPadMappings(learn func(text string) error) {
	s.queue.add(&job{lane: padsLane, rescue: func() error { return nil }, do: func() error {
		text, _, err := s.padMappingsText()
		if err != nil {
			return unread{err}
		}
		s.tell(func() {
			if err := learn(text); err != nil {
				s.Report(textfile.WithPath(s.files.Path(files.PadMappings), err))
			}
		})
		return nil
	}})
}

// AddPadMapping puts a line at the end of the gamepad mappings, where it
// overrules any other for the same pad. Every other line stays.
func (s *Store) AddPadMapping(line string) {
	line += "\n"
	s.queue.add(&job{lane: padsLane, do: func() error {
		return s.locked(func() error {
			text, crlf, err := s.padMappingsText()
			if err != nil {
				return err
			}
			if text != "" && !strings.HasSuffix(text, "\n") {
				text += "\n"
			}
			others := slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(old string) bool { return old == line })
			text = strings.Join(others, "") + line
			if crlf {
				text = strings.ReplaceAll(text, "\n", "\r\n")
			}
			return s.files.Write(files.PadMappings, []byte(text))
		})
	}})
}
