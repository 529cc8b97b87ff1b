package store

import "github.com/quarter/quarter/cmd/internal/play/keep"

var profileFile = document[keep.Profile]{"profile", func(earlier, later keep.Profile) (keep.Profile, error) {
	return earlier.With(later), nil
}}

// Profile returns the player's profile.
func (s *Store) Profile() keep.Profile { return s.profile.value }

func (s *Store) readProfile() (keep.Profile, error) {
	p, _, _, err := profileFile.read(s)
	return p, err
}

// Remember adds news to the profile.
func (s *Store) Remember(news keep.Profile) {
	s.profile.value = s.profile.value.With(news)
	found := s.profile.change(s)
	s.queue.add(&job{lane: profileLane, rescue: func() error { return profileFile.rescue(s, news) }, do: func() error {
		var p keep.Profile
		err := profileFile.change(s, func(stored keep.Profile) (keep.Profile, error) {
			p = stored.With(news)
			return p, nil
		})
		if err == nil {
			found(p)
		}
		return err
	}})
}
