package store

import "github.com/quarter/quarter/cmd/internal/play/keep"

var medalsFile = document[keep.Medals]{"medals", func(earlier, later keep.Medals) (keep.Medals, error) {
	return earlier.With(later), nil
}}

// Medals returns how far the player has got with each medal.
func (s *Store) Medals() keep.Medals { return s.medals.value }

func (s *Store) readMedals() (keep.Medals, error) {
	medals, _, _, err := medalsFile.read(s)
	return medals, err
}

// Award adds news to the medals.
func (s *Store) Award(news keep.Medals) {
	s.medals.value = s.medals.value.With(news)
	found := s.medals.change(s)
	s.queue.add(&job{lane: medalsLane, rescue: func() error { return medalsFile.rescue(s, news) }, do: func() error {
		var all keep.Medals
		err := medalsFile.change(s, func(stored keep.Medals) (keep.Medals, error) {
			all = stored.With(news)
			return all, nil
		})
		if err == nil {
			found(all)
		}
		return err
	}})
}
