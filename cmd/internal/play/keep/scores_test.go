package keep

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func TestATableOfTen(t *testing.T) {
	const full = "90 80 70 60 50 40 30 20 15 10"
	for _, c := range []struct {
		name, scores, want string
		timed              bool
	}{
		{"the best is first", "10 30 20", "30 20 10", false},
		{"a tie ranks lower", "10 10*", "10 10*", false},
		{"the eleventh drops off", full + " 55", "90 80 70 60 55 50 40 30 20 15", false},
		{"a marked score pushes no unmarked one off", full + " 99*", full, false},
		{"a marked score makes way for any unmarked one", "99* " + full, full, false},
		{"a marked score can push a marked one off", "90 80 70 60 50 40 30 20 15 85* 99*", "99* 90 80 70 60 50 40 30 20 15", false},
		{"the quickest time is first", "30 10 20", "10 20 30", true},
	} {
		var all Scores
		all.Add(Score{Table: "other"})
		for id, word := range strings.Fields(c.scores) {
			n, _ := strconv.Atoi(strings.TrimSuffix(word, "*"))
			all.Add(Score{ID: replay.Hex(id), Table: "t", Timed: c.timed, Score: n, Ticks: n, Marks: replay.Marks{Assisted: strings.HasSuffix(word, "*")}})
		}
		var got []string
		for _, s := range all.Table("t") {
			got = append(got, fmt.Sprint(s.Score, strings.Trim(s.Name(), "-")))
		}
		if strings.Join(got, " ") != c.want || len(all.Table("other")) != 1 {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestAScoreAddedAgainIsOnlySigned(t *testing.T) {
	var all Scores
	for _, initials := range []string{"", "ABC", ""} {
		all.Add(Score{Table: "t", Score: 10, ID: 1, Initials: initials})
	}
	if table := all.Table("t"); len(table) != 1 || table[0].Initials != "ABC" {
		t.Errorf("the table is %+v", table)
	}
}

func TestSeeds(t *testing.T) {
	lateInNewYork := time.Date(2026, 12, 24, 23, 0, 0, 0, time.FixedZone("", -5*60*60))
	daily, race := game.Game{Name: "sprint", Daily: true}, &space.Stamp{Name: "sprint", Seed: 7}
	for _, c := range []struct {
		name  string
		seeds Seeds
		want  uint64
	}{
		{"a daily game has the UTC date", Seeds{}, 20261225},
		{"a race has its ghost's", Seeds{Race: race}, 7},
		{"another game's ghost changes nothing", Seeds{Race: &space.Stamp{Name: "other"}}, 20261225},
		{"a fixed seed comes first", Seeds{Fixed: new(uint64(3)), Race: race}, 3},
	} {
		if got := c.seeds.For(daily, lateInNewYork); got != c.want {
			t.Errorf("%s: got %d", c.name, got)
		}
	}
}
