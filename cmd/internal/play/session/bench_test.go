package session

import (
	"bytes"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// anHourOfPlay is the pilot's, which is busier than a person's.
func anHourOfPlay(b *testing.B) *replay.Replay {
	stamp, _ := games[0].Stamp(1, nil)
	s := Start(space.NewMix(), games[0], stamp)
	for range 221_484 {
		s.Step(s.Piloted(input.Held{}, Skills{game.Best}))
	}
	if s.Mix.Phase() != space.Playing {
		b.Fatal("the pilot did not last the hour")
	}
	return s.Replay()
}

// BenchmarkVerify reads and verifies an hour's replay.
func BenchmarkVerify(b *testing.B) {
	file, err := replay.Encode(anHourOfPlay(b))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		r, err := replay.Decode(bytes.NewReader(file))
		if err == nil {
			err = verify(r)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(time.Hour)*float64(b.N)/float64(b.Elapsed()), "x-real-time")
	b.ReportMetric(float64(len(file))/1000, "KB")
}

// BenchmarkSeek goes to the ticks that are furthest from a keyframe.
func BenchmarkSeek(b *testing.B) {
	tape, err := OpenTape(games, anHourOfPlay(b))
	if err != nil {
		b.Fatal(err)
	}
	var worst time.Duration
	for r := space.Rand(1); b.Loop(); {
		start := time.Now()
		tape.Seek((1 + r.IntN(len(tape.keyframes))) * tape.every)
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(b.Elapsed().Seconds()*60/float64(b.N), "mean-frames")
	b.ReportMetric(worst.Seconds()*60, "worst-frames")
}
