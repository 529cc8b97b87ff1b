package keep

import (
	"hash/crc32"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space/game"
)

var games = []game.Game{{Name: "real"}, {Name: "practice", Ranking: game.Unranked}}

// save makes a game from a word such as "A5": game A at tick 5. A capital has
// scored, a small letter has not, and P is practice. "A5'" went another way.
func save(word string) *replay.Replay {
	ticks, _ := strconv.Atoi(strings.Trim(word[1:], "'"))
	r := &replay.Replay{Buttons: input.Script{{Ticks: int32(ticks)}}}
	r.ID, r.Ticks, r.Coin.Name, r.Hash = replay.Hex(word[0]), ticks, "real", replay.Hex(crc32.ChecksumIEEE([]byte(word)))
	r.Date, r.Coin.Options = time.Unix(int64(word[0]), 0), map[string]string{"word": word}
	if unicode.IsUpper(rune(word[0])) {
		r.Score = 10 * ticks
	}
	if word[0] == 'P' {
		r.Coin.Name = "practice"
	}
	if strings.HasSuffix(word, "'") {
		r.Buttons[0].Held[0] = input.Fire
	}
	return r
}

// show writes Continue, Undo and the earlier games.
func show(s Saves) string {
	var words []string
	for _, p := range append([]Place{Continue, Undo}, s.Earlier()...) {
		if s[p] == nil {
			words = append(words, "-")
		} else {
			words = append(words, s[p].Coin.Options["word"])
		}
	}
	return strings.Join(words, " ")
}

func TestWhereEachGameGoes(t *testing.T) {
	for _, c := range []struct{ name, deeds, want string }{
		{"the first game is Continue", "leave:a1", "a1 -"},
		{"a game replaces its own autosave", "leave:A1 leave:A2", "A2 -"},
		{"a restart keeps the game in both places", "restart:A1", "A1 A1"},
		{"a game with no score replaces another", "leave:a1 leave:b1", "b1 -"},
		{"but not one that has scored", "restart:A1 restart:b1", "A1 A1"},
		{"nor do points in practice", "leave:A1 leave:P9", "A1 -"},
		{"nor points that were only loaded", "leave:A1 look:B9", "A1 -"},
		{"a game that has scored moves down to Undo", "leave:A1 leave:B1", "B1 A1"},
		{"and from there to the earlier games", "leave:A1 leave:B1 leave:C1", "C1 B1 A1"},
		{"a restart moves it straight there", "leave:A1 restart:B1", "B1 B1 A1"},
		{"going on leaves no older copy in Undo", "restart:A1 leave:A2", "A2 -"},
		{"nor among the earlier games", "leave:A1 leave:B1 leave:C1 leave:A1", "A1 C1 B1"},
		{"two copies that went on from one save are two games", "leave:A1 leave:A2 leave:A3'", "A3' A2"},
		{"two copies that take turns keep one save each", "leave:A1 leave:B1 leave:A2 leave:B2 leave:A3", "A3 B2"},
		{"a game that ends is withdrawn everywhere", "leave:A1 restart:B1 end:B2 end:A2", "- -"},
		{"but not the copy that went another way", "leave:A2' end:A3", "A2' -"},
	} {
		s := Saves{}
		for deed := range strings.FieldsSeq(c.deeds) {
			verb, word, _ := strings.Cut(deed, ":")
			o := Offer{save(word), verb != "look", games}
			switch verb {
			case "end":
				s.Withdraw(o.Save)
			case "restart":
				s.Take(Continue, o)
				s.Take(Undo, o)
			default:
				s.Take(Continue, o)
			}
		}
		if got := show(s); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheTenLatestAndTheTenBestEarlierGamesStay(t *testing.T) {
	s := Saves{}
	for word := range strings.FieldsSeq("A50 B1 C9 D9 E9 F9 G9 H9 I9 J9 K9 L2 M1 N1 O1 Q1 R1 S1 T1 U1 V1 W1 X1 Y1") {
		s.Take(Continue, Offer{save(word), true, games})
	}
	if got, want := show(s), "Y1 X1 W1 V1 U1 T1 S1 R1 Q1 O1 N1 M1 K9 J9 I9 H9 G9 F9 E9 D9 C9 A50"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
