package session

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// fuzzFile feeds the reader files made from any unpacked text, since random
// changes to the packed bytes would only ever test gzip's checksum.
func fuzzFile(f *testing.F, seeds []*replay.Replay, use func(*testing.T, *replay.Replay)) {
	for _, seed := range seeds {
		packed, _ := replay.Encode(seed)
		zip, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			f.Fatal(err)
		}
		text, _ := io.ReadAll(zip)
		f.Add(text)
		f.Add(text[:len(text)/2])
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var packed bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
		_, _ = zip.Write(text)
		_ = zip.Close()
		if r, err := replay.Decode(&packed); err == nil {
			use(t, r)
		}
	})
}

func seedSaves() (saves []*replay.Replay) {
	for _, game := range games {
		keys := masher{rand: 1}
		save := keys.play(begin(space.NewMix(), game, &keys.rand), 700).Save()
		saves = append(saves, save)
	}
	return saves
}

func FuzzReplay(f *testing.F) {
	fuzzFile(f, []*replay.Replay{mashedGame(300).Replay()}, func(t *testing.T, r *replay.Replay) {
		if tape, err := OpenTape(games, r); err == nil {
			if tape.Seek(r.Ticks); replay.Hex(tape.Mix.Hash()) != r.Hash {
				t.Error("a replay that opened does not end as it says")
			}
		}
	})
}

// Whatever loads must be safe to play and to draw, and a game that could have been played.
func FuzzSave(f *testing.F) {
	fuzzFile(f, seedSaves(), func(t *testing.T, r *replay.Replay) {
		s, err := Load(games, r)
		if err != nil {
			return
		}
		keys, picture := masher{rand: 2}, space.Picture{}
		for range 20 {
			keys.play(s, 10).Mix.Draw(&picture)
		}
		if err := verify(s.Replay()); err != nil || s.Mix.Now() != r.Ticks+200 {
			t.Errorf("200 ticks led from %d to %d: %v", r.Ticks, s.Mix.Now(), err)
		}
	})
}

// The fuzzer seldom finds a field's far end by chance, so this tries each in turn.
func TestEveryFieldOfASaveIsSafeAtItsExtremes(t *testing.T) {
	tried, accepted := map[string]bool{}, 0
	for _, game := range games {
		keys := masher{rand: 4}
		s := begin(space.NewMix(), game, &keys.rand)
		for range 300 {
			state, _ := keys.play(s, 13).Mix.Snapshot()
			for _, o := range state.Objects {
				for _, name := range slices.Sorted(maps.Keys(o.Numbers)) {
					if field := o.Kind + " " + name; !tried[field] {
						tried[field] = true
						accepted += playAtExtremes(t, state, o.Numbers, name)
					}
				}
			}
		}
	}
	if accepted < 500 {
		t.Errorf("only %d states of %d fields were played", accepted, len(tried))
	}
}

func playAtExtremes(t *testing.T, state space.Snapshot, numbers map[string]int64, name string) (accepted int) {
	defer func(was int64) { numbers[name] = was }(numbers[name])
	for _, numbers[name] = range []int64{-1 << 23, -1, 0, 1, 127, 1 << 23, 2_000_000_000, 1<<32 - 1} {
		mix, err := space.Restore(state)
		if err != nil {
			continue
		}
		accepted++
		var picture space.Picture
		for range 5 {
			if mix.Draw(&picture); len(picture.Strokes) > 10_000 {
				t.Errorf("with %s at %d there are %d strokes", name, numbers[name], len(picture.Strokes))
			}
			mix.Step(input.Held{input.Fire | input.Query})
		}
	}
	return accepted
}
