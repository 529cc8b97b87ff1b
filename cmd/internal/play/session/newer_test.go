package session

import (
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
)

func TestALinkFromANewerReleaseSaysWhatToDo(t *testing.T) {
	const advice = "reload the page or update the program"
	for _, c := range []struct {
		name   string
		change func(*space.Stamp)
		ending string
	}{
		{"newer rules", func(s *space.Stamp) { s.Rules = 99 }, "; " + advice},
		{"a new coin", func(s *space.Stamp) { s.Name = "dime" }, "if it is from a newer version, " + advice},
		{"a new option", func(s *space.Stamp) { s.Options = map[string]string{"wind": "on"} }, "if it is from a newer version, " + advice},
	} {
		t.Run(c.name, func(t *testing.T) {
			recorded := mashedGame(10).Replay()
			c.change(&recorded.Coin)
			link, err := replay.Fragment(recorded)
			if err != nil {
				t.Fatal(err)
			}
			received, err := replay.DecodeLink(link)
			if err != nil {
				t.Fatal(err)
			}
			_, err = Load(catalog.Games(), received)
			if err == nil || !strings.HasSuffix(err.Error(), c.ending) || strings.Contains(err.Error(), "\n") {
				t.Errorf("the error is %v, want one line that ends %q", err, c.ending)
			}
		})
	}
}

func TestAFileInANewerFormatSaysWhatToDo(t *testing.T) {
	_, err := replay.Decode(strings.NewReader("quarter replay 99\n"))
	if err == nil || !strings.HasSuffix(err.Error(), "reload the page or update the program") {
		t.Errorf("the error is %v", err)
	}
}
