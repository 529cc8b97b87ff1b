package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// When scores.json would hold more than mostScores, its older half moves to an
// archive, which is never written again. So no score is ever refused.
const (
	mostScores    = 20_000
	archivePrefix = "scores-archive-"
	maxTableName  = 200 // bytes, with the coin's
)

var scoresFile = document[[]keep.Score]{"scores", mergeScores}

// mergeScores leaves out only the scores that are wrong.
func mergeScores(all, more []keep.Score) (_ []keep.Score, err error) {
	all = slices.Grow(all, len(more))
	for i, s := range more {
		if s.Table == "" || !inRange(s.Run()) {
			err = cmp.Or(err, fmt.Errorf("score %d has a value out of range, and is passed over", i+1))
			continue
		}
		s.Initials = keep.Initials(s.Initials)
		all = append(all, s)
	}
	return all, err
}

func tables(lists ...[]keep.Score) *keep.Scores {
	all := &keep.Scores{}
	for _, list := range lists {
		for _, s := range list {
			all.Add(s)
		}
	}
	return all
}

// Scores returns every table. Do not change them.
func (s *Store) Scores() *keep.Scores { return s.scores.value }

// ReadScores waits for the files, for a command that wants nothing else of them.
func (s *Store) ReadScores() (*keep.Scores, error) {
	current, _, _, err := scoresFile.read(s)
	if err != nil {
		return nil, err
	}
	archived, err := s.readArchives()
	return tables(archived, current), err
}

func (s *Store) readArchives() (all []keep.Score, _ error) {
	entries, err := s.files.List(".")
	for _, e := range entries {
		if !strings.HasPrefix(e.Name, archivePrefix) || !strings.HasSuffix(e.Name, documentExt) {
			continue
		}
		scores, known := s.archives[e.Name]
		if !known {
			if _, err := scoresFile.readFile(s, e.Name, &scores); err != nil {
				return nil, err
			}
			s.archives[e.Name] = scores
		}
		all = append(all, scores...)
	}
	return all, err
}

// Sign puts initials on the score of a game in a table, and remembers them for the next.
func (s *Store) Sign(table string, id replay.Hex, initials string) {
	if place := s.Rank(table, id); place > 0 {
		score := s.Scores().Table(table)[place-1]
		score.Initials = initials
		s.addScore(score, func() (replay.Hex, error) { return s.storedID(id), nil }, func(*keep.Score) {})
	}
	s.Remember(keep.Profile{Initials: initials})
}

// Rank returns a game's place in a table, from 1, or 0 if it has none.
func (s *Store) Rank(table string, id replay.Hex) int {
	t := s.Scores().Table(table)
	if i := t.Index(s.storedID(id)); i >= 0 {
		return i + 1
	}
	return t.Index(id) + 1
}

// addScore enters a score, under the id that its replay has in the files, and
// then calls stored with the score that has dropped off the table, if any.
func (s *Store) addScore(score keep.Score, id func() (replay.Hex, error), stored func(dropped *keep.Score)) {
	out := s.scores.value.Add(score)
	if out != nil && out.ID != score.ID { // it may be older than the history
		s.Record(out.Run())
	}
	found := s.scores.change(s)
	s.queue.add(&job{lane: scoresLane, rescue: func() error { return scoresFile.rescue(s, []keep.Score{score}) }, do: func() (err error) {
		if score.ID, err = id(); err != nil {
			return err
		}
		var all *keep.Scores
		var dropped *keep.Score
		err = scoresFile.change(s, func(current []keep.Score) ([]keep.Score, error) {
			archived, err := s.readArchives()
			if err != nil {
				return nil, err
			}
			all = tables(archived, current)
			dropped = all.Add(score)
			return s.archive(tables(current, []keep.Score{score}).List())
		})
		if err == nil {
			found(all)
			stored(dropped)
		}
		return err
	}})
}

// archive returns the scores that are to stay in scores.json, having stored the rest.
func (s *Store) archive(scores []keep.Score) ([]keep.Score, error) {
	for len(scores) > mostScores {
		old := scores[:mostScores/2]
		if err := scoresFile.write(s, archivePrefix+replay.NewID().String()+documentExt, old); err != nil {
			return nil, err
		}
		scores = scores[len(old):]
	}
	return scores, nil
}
