package store

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/storage/textfile"
)

const (
	maxSettings        = 1 << 20
	maxSettingProblems = 5
)

func (s *Store) settingsPath() string { return filepath.Join(s.configDir, "settings.toml") }

// settingsText returns the file as plain text, and whether its lines end as on Windows.
func (s *Store) settingsText() (text string, crlf bool, err error) {
	data, err := textfile.Read(s.settingsPath(), func(r io.Reader) ([]byte, error) { return textfile.ReadAtMost(r, maxSettings) })
	if err != nil {
		return "", false, err
	}
	text, err = textfile.Decode(data)
	return text, slices.Contains(data, '\r'), textfile.WithPath(s.settingsPath(), err)
}

// Settings returns the player's settings. If there is no file, it writes a commented one.
func (s *Store) Settings() settings.Settings {
	s.Wait()
	text, _, err := s.settingsText()
	if absent(err) {
		s.ChangeSettings(settings.Default(), settings.Default())
	} else if err != nil {
		s.report(err)
	}
	chosen, problems := settings.Read(text)
	if more := len(problems) - maxSettingProblems; more > 1 {
		problems = append(problems[:maxSettingProblems], fmt.Errorf("and %d more lines are wrong", more))
	}
	for _, problem := range problems {
		s.report(textfile.WithPath(s.settingsPath(), problem))
	}
	return chosen
}

// ChangeSettings rewrites the lines for the settings that differ, and no others.
func (s *Store) ChangeSettings(before, after settings.Settings) {
	s.later(func() error {
		text, crlf, err := s.settingsText()
		if absent(err) {
			text = settings.Text(settings.Default())
		} else if err != nil {
			return err
		}
		if text = settings.Patch(text, before, after); crlf {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		return write(s.settingsPath(), []byte(text))
	})
}
