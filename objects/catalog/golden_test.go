package catalog

import (
	"fmt"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// golden pins how each coin plays under version 1 of its rules. make portable
// checks the same numbers on 386 and arm64. If one changes, players' replays
// have been broken: put the change behind a new rules version instead.
var golden = map[string]string{
	"quarter": "427253fce6869ae1",
	"school":  "24ed3cfef7b25739",
	"duel":    "cf9e6c3ca6fcf752",
	"sprint":  "0a7ee98f8138a00c",
	"coop":    "4f445819790c8e5c",
	"flight":  "905d7512f978c61c",
}

// play plays twenty games with made-up buttons, and folds their hashes into one.
func play(game Game) (sum uint64) {
	mix, keys := space.NewMix(), space.Rand(1979)
	for seed := range 20 {
		stamp := space.Stamp{Name: game.Name, Seed: uint64(seed), Rules: 1, Options: map[string]string{}}
		for _, o := range game.Options {
			stamp.Options[o.Name] = o.Choices[seed%len(o.Choices)].Value
		}
		mix.Insert(game.Coin(space.Coin{Stamp: stamp}))
		var held input.Held
		for range 24 {
			for range 250 {
				if held[keys.IntN(2)] ^= input.Buttons(1<<keys.IntN(16)) & 15; keys.Chance(1, 400) {
					held[keys.IntN(2)] ^= input.Hyperspace << keys.IntN(3)
				}
				mix.Step(held)
			}
			sum = sum*31 + mix.Hash()
		}
	}
	return sum
}

func TestEveryCoinHasItsGoldenHash(t *testing.T) {
	for _, game := range Games() {
		if got := fmt.Sprintf("%016x", play(game)); got != golden[game.Name] {
			t.Errorf("%q: %q, want %q", game.Name, got, golden[game.Name])
		}
	}
}
