package store

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
)

// Merge adds a backup to the player's data, in the background. Nothing that is
// there is lost, and merging twice is the same as merging once. At a later Poll
// it calls done, with the backup's settings if they were taken.
func (s *Store) Merge(b *Backup, done func(taken *settings.Settings)) {
	s.Award(b.medals)
	s.Remember(b.profile.With(keep.Profile{Initials: s.Profile().Initials}))
	s.queue.add(s.changeSaves(func(saves keep.Saves) { saves.Merge(b.Saves) }, nil))
	found := s.scores.change(s)
	s.queue.add(&job{lane: scoresLane, do: func() error {
		if err := s.mergeReplays(b); err != nil {
			return err
		}
		// First the history, which keeps any score that a better one is about to push off its table.
		before, err := s.ReadScores()
		if err != nil {
			return err
		}
		if err := s.mergeHistory(keep.HistoryOf(b.History, runsOf(before.List()))); err != nil {
			return err
		}
		all, err := s.mergeTables(b.Scores)
		if err != nil {
			return err
		}
		found(all)
		taken, err := s.mergeChoices(b)
		if err == nil {
			s.tell(func() { done(taken) })
		}
		return err
	}})
}

func runsOf(scores []keep.Score) (runs []keep.Run) {
	for _, score := range scores {
		runs = append(runs, score.Run())
	}
	return runs
}

// mergeReplays replaces a replay only with more of the same game.
func (s *Store) mergeReplays(b *Backup) error {
	for _, id := range b.replays {
		file, _ := b.files.Read(replayName(id, 1), replay.MaxFile) // it was checked when it was put there
		if same, err := s.files.Read(replayName(id, 1), replay.MaxFile); err == nil && bytes.Equal(same, file) {
			continue
		}
		ours, name, err := s.findReplay(id)
		if err != nil {
			return err
		}
		if ours != nil {
			theirs, err := replay.Decode(bytes.NewReader(file))
			if err != nil || !theirs.Extends(ours) || theirs.Ticks == ours.Ticks {
				continue
			}
		} else if same, err := s.files.Read(replayName(id, 2), replay.MaxFile); err == nil && bytes.Equal(same, file) {
			continue
		}
		if err := s.files.Write(name, file); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) mergeTables(theirs []keep.Score) (all *keep.Scores, _ error) {
	err := scoresFile.change(s, func(current []keep.Score) ([]keep.Score, error) {
		archived, err := s.readArchives()
		if err != nil {
			return nil, err
		}
		all = tables(archived, current)
		var fresh []keep.Score
		for _, score := range theirs {
			if all.Table(score.Table).Admits(score) {
				all.Add(score)
				fresh = append(fresh, score)
			}
		}
		return s.archive(tables(current, fresh).List())
	})
	return all, err
}

// byMonth sorts runs by the file that their month begins in.
func byMonth(runs []keep.Run) map[string][]keep.Run {
	months := map[string][]keep.Run{}
	for _, r := range runs {
		name := monthOf(r, 1).name
		months[name] = append(months[name], r)
	}
	return months
}

func (s *Store) mergeHistory(theirs keep.History) error {
	ours, err := s.History(nil)
	if err != nil {
		return err
	}
	months := byMonth(ours.Lacks(theirs))
	for _, month := range slices.Sorted(maps.Keys(months)) {
		for part, runs := 1, months[month]; len(runs) > 0; part++ {
			err := monthOf(runs[0], part).change(s, func(stored []keep.Run) ([]keep.Run, error) {
				fit := runs[:min(len(runs), max(mostRuns-len(stored), 0))]
				runs = runs[len(fit):]
				return keep.HistoryOf(stored, fit), nil
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// mergeChoices takes the gamepad mappings and the settings, each only where the
// player has none. The file that the game writes for a newcomer counts as none.
func (s *Store) mergeChoices(b *Backup) (taken *settings.Settings, _ error) {
	pads, missing := b.files.Read(files.PadMappings, maxSettings)
	if _, err := s.files.Read(files.PadMappings, 0); missing == nil && errors.Is(err, fs.ErrNotExist) {
		if err := s.files.Write(files.PadMappings, pads); err != nil {
			return nil, err
		}
	}
	theirs, _, missing := New(&b.files, nil).settingsText()
	ours, _, err := s.settingsText()
	untouched := errors.Is(err, fs.ErrNotExist) || ours == settings.Text(settings.Default())
	if missing == nil && untouched && theirs != ours {
		chosen, _ := settings.Read(theirs) // a wrong line is told of when the file is next read
		return &chosen, s.files.Write(files.Settings, []byte(theirs))
	}
	return nil, nil
}
