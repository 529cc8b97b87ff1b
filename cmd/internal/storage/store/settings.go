package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const (
	maxSettings        = 1 << 20
	maxSettingProblems = 5
)

// settingsText returns the file as plain text, and whether its lines end as on Windows.
func (s *Store) settingsText() (text string, crlf bool, err error) {
	data, err := s.files.Read(files.Settings, maxSettings)
	if err != nil {
		return "", false, err
	}
	text, err = textfile.Decode(data)
	return text, slices.Contains(data, '\r'), textfile.WithPath(s.files.Path(files.Settings), err)
}

// Settings reads the player's settings, and waits for the file. If there is none, it writes a commented one.
func (s *Store) Settings() settings.Settings {
	text, _, err := s.settingsText()
	if errors.Is(err, fs.ErrNotExist) {
		s.ChangeSettings(settings.Default(), settings.Default())
	} else if err != nil {
		s.Report(err)
	}
	chosen, problems := settings.Read(text)
	if more := len(problems) - maxSettingProblems; more > 1 {
		problems = append(problems[:maxSettingProblems], fmt.Errorf("and %d more lines are wrong", more))
	}
	for _, problem := range problems {
		s.Report(textfile.WithPath(s.files.Path(files.Settings), problem))
	}
	return chosen
}

// ChangeSettings rewrites the lines for the settings that differ, and no others.
func (s *Store) ChangeSettings(before, after settings.Settings) {
	s.queue.add(&job{lane: settingsLane, do: func() error {
		text, crlf, err := s.settingsText()
		if errors.Is(err, fs.ErrNotExist) {
			text = settings.Text(settings.Default())
		} else if err != nil {
			return err
		}
		text = settings.Patch(text, before, after)
		if crlf {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		return s.files.Write(files.Settings, []byte(text))
	}})
}
