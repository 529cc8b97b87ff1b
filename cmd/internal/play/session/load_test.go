package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

func TestAForgedStateIsRefusedOrHasNoEffect(t *testing.T) {
	keeper := func(state *space.Snapshot) space.Record { return state.Objects[0] }
	for _, c := range []struct {
		name    string
		forge   func(*space.Snapshot)
		refusal string
	}{
		{"points that are about to be heard", func(state *space.Snapshot) {
			state.Events = append(state.Events, space.Event{Kind: objects.Scored, Value: 1_000_000})
		}, "events that did not happen"},
		{"a higher score", func(state *space.Snapshot) { keeper(state).Numbers["score"] += 10 }, "disagrees at tick 700"},
		{"many keepers", func(state *space.Snapshot) {
			state.Objects = append(state.Objects, slices.Repeat([]space.Record{keeper(state)}, 1000)...)
		}, "disagrees at tick 700"},
		{"many keepers that the hash does not see", func(state *space.Snapshot) {
			hidden := space.Record{Kind: keeper(state).Kind, Numbers: map[string]int64{"body.cosmetic": 1, "score": 1e6}}
			state.Objects = append(state.Objects, slices.Repeat([]space.Record{hidden}, 1000)...)
		}, ""},
		{"another release's sounds and words", func(state *space.Snapshot) {
			state.Events = append(state.Events, space.Event{Kind: objects.Beat}, space.Event{Kind: space.Message, Text: "Hello"})
		}, ""},
	} {
		honest := mashedGame(700)
		save, _ := honest.Save()
		c.forge(save.State)
		forged, err := space.Restore(*save.State)
		if err != nil {
			t.Fatal(err)
		}
		save.Hash = replay.Hex(forged.Hash())

		loaded, err := Load(games, save)
		if c.refusal != "" {
			if !strings.Contains(fmt.Sprint(err), c.refusal) || fmt.Sprint(verify(save)) != err.Error() {
				t.Errorf("%s: loading gives %v, and verifying %v", c.name, err, verify(save))
			}
		} else if err != nil || len(loaded.Mix.Objects()) != len(honest.Mix.Objects()) || loaded.Score() != honest.Score() {
			t.Errorf("%s: it does not load as the honest game: %v", c.name, err)
		}
	}
}

func TestALongTapeOpensBeforeItIsCheckedAndEndsAtItsFault(t *testing.T) {
	r := mashedGame(3 * firstScan).Replay()
	r.Hashes[2*firstScan/replay.HashEvery-1]++
	tape, err := NewTape(games, r)
	if err != nil {
		t.Fatal(err)
	}
	tape.Seek(r.Ticks)
	if tape.Tick != firstScan || !tape.Scanning() {
		t.Errorf("at first it reaches tick %d", tape.Tick)
	}
	err = tape.Scan(r.Ticks)
	tape.Seek(r.Ticks)
	if !errors.Is(err, ErrDisagrees) || tape.Tick != 2*firstScan-1 || tape.Scanning() {
		t.Errorf("in the end it reaches tick %d: %v", tape.Tick, err)
	}
}
