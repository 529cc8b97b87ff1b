package catalog

import (
	"bytes"
	"slices"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

func TestRewindingOnEveryTickChangesNoHashEventOrPicture(t *testing.T) { rewindOnEveryTick(t, 1) }

// BenchmarkRewindingOnEveryTick is the test at length.
func BenchmarkRewindingOnEveryTick(b *testing.B) {
	for b.Loop() {
		rewindOnEveryTick(b, 6)
	}
}

// rewindOnEveryTick has one mix go some way down a wrong path and be wound back, while its twin only goes on.
func rewindOnEveryTick(t testing.TB, seeds int) {
	for _, g := range Games() {
		for seed := range seeds {
			straight, rewound := start(g, seed, max(g.Rules, 1)), start(g, seed, max(g.Rules, 1))
			var held input.Held
			var checkpoint space.Checkpoint
			var want, got space.Picture
			keys, wrongKeys := space.Rand(seed), space.Rand(99)
			for tick := range 1500 {
				rewound.Save(&checkpoint)
				for range 1 + tick%4 + 200*(tick%250/249) {
					rewound.Step(input.Held{input.Buttons(wrongKeys.IntN(128)), input.Buttons(wrongKeys.IntN(128))})
				}
				rewound.Rewind(&checkpoint)
				mash(&held, &keys)
				straight.Step(held)
				rewound.Step(held)
				straight.Draw(&want)
				rewound.Draw(&got)
				sameLabel := func(a, b space.Label) bool {
					return a.At == b.At && a.Bright == b.Bright && bytes.Equal(a.Text, b.Text)
				}
				if straight.Hash() != rewound.Hash() || !slices.Equal(straight.Events(), rewound.Events()) ||
					!slices.Equal(want.Strokes, got.Strokes) || !slices.EqualFunc(want.Labels, got.Labels, sameLabel) {
					t.Fatalf("%s, seed %d: they part on tick %d", g.Name, seed, straight.Now())
				}
			}
		}
	}
}

func TestACheckpointThatHasBeenUsedAllocatesNothing(t *testing.T) {
	mix := start(Games()[0], 1, 2)
	for range 200 {
		mix.Step(input.Held{})
	}
	var checkpoint space.Checkpoint
	if n := testing.AllocsPerRun(20, func() { mix.Save(&checkpoint); mix.Rewind(&checkpoint) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
