package transaction_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property test. Pass -rapid.seed=N to explore further.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1979"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// model is the contract, written as plainly as it can be.
func model(mix, adds, removes []string, clears bool) (next []string) {
	for _, name := range mix {
		if !clears && !slices.Contains(removes, name) {
			next = append(next, name)
		}
	}
	for _, name := range adds {
		if !slices.Contains(next, name) {
			next = append(next, name)
		}
	}
	return next
}

// Two mixes share the things and the transaction, so a mark left behind shows.
func TestAnyCallsGiveWhatTheModelGives(t *testing.T) {
	someNames := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("a b c d e f")), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		var tx thingTransaction
		var mixes [2][]*thing
		var want [2][]string
		things := cast{}
		for range 12 {
			i := rapid.IntRange(0, 1).Draw(t, "mix")
			adds, removes := someNames.Draw(t, "adds"), someNames.Draw(t, "removes")
			clears := rapid.IntRange(0, 4).Draw(t, "clear") == 4
			for _, name := range adds {
				tx.Add(things.get(name))
			}
			if clears {
				tx.Clear()
			}
			for _, name := range removes {
				tx.Remove(things.get(name))
			}
			mixes[i], want[i] = tx.Apply(mixes[i]), model(want[i], adds, removes, clears)
			if got := names(mixes[i]); got != strings.Join(want[i], " ") {
				t.Fatalf("the mix is %q, the model says %q", got, want[i])
			}
		}
	})
}
