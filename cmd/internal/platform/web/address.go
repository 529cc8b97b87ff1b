package web

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/ui/screens"
	"github.com/quarter/quarter/space/game"
)

// readFragment does for "#coin=NAME&seed=N" what --coin and --seed do, and
// opens a link to a replay. If it is wrong, the config is left as it was.
// Other names are not its concern.
func readFragment(fragment string, config *screens.Config) error {
	if replay.IsLink(fragment) {
		config.Open = new(screens.LinkArrival(fragment))
		return nil
	}
	asked, err := url.ParseQuery(strings.TrimPrefix(fragment, "#"))
	if err != nil {
		return fmt.Errorf("the address: %w", err)
	}
	if asked.Has("coin") {
		if _, err := game.Find(config.Games, asked.Get("coin")); err != nil {
			return fmt.Errorf("the address: %w", err)
		}
	}
	if asked.Has("seed") {
		seed, err := strconv.ParseUint(asked.Get("seed"), 10, 64)
		if err != nil {
			return fmt.Errorf("the address: the seed must be a whole number, not %.24q", asked.Get("seed"))
		}
		config.Seed = &seed
	}
	config.Coin = asked.Get("coin")
	return nil
}
