package words

import (
	"testing"
	"time"

	"github.com/quarter/quarter/objects/catalog"
)

func TestDaysAndTablesAreNamedForPeople(t *testing.T) {
	now := time.Date(2027, 1, 3, 0, 30, 0, 0, time.UTC)
	for hours, want := range map[time.Duration]string{0: "today", 1: "yesterday", 25: "1 Jan", 49: "31 Dec 2026"} {
		if got := dayFrom(now.Add(-hours*time.Hour), now); got != want {
			t.Errorf("%d hours ago is %q", hours, got)
		}
	}
	for name, want := range map[string]string{
		"duel level=3": "Duel, the computer: ace", "sprint 20011225": "Daily sprint, 25 Dec 2001",
		"sprint 7": "Daily sprint, seed 7", "gone size=2": "gone, size 2",
	} {
		if got := Games(catalog.Games()).Table(name); got != want {
			t.Errorf("%q is %q", name, got)
		}
	}
}
