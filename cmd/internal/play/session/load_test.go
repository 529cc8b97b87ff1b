package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

func TestTheStateInAnOldSaveHasNoEffect(t *testing.T) {
	honest := mashedGame(700)
	header, err := json.Marshal(honest.Replay().Header)
	if err != nil {
		t.Fatal(err)
	}
	const forged = `{"objects":[{"kind":"score-keeper","numbers":{"score":1000000}}]}`
	save, err := replay.Decode(strings.NewReader(fmt.Sprintf("quarter save 1\n%s\n%s\n%s", header, forged, honest.buttons)))
	if err != nil {
		t.Fatal(err)
	}
	if loaded, err := Load(games, save); err != nil || loaded.Mix.Hash() != honest.Mix.Hash() {
		t.Errorf("it does not load as the honest game: %v", err)
	}
}

func TestLoadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := LoadUntil(ctx, games, mashedGame(700).Replay()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A keeper stores the ending when the last ship is lost. It must be the one that the player then sees.
func TestTheEndingThatIsForeseenIsTheOneThatComesWhateverIsPressed(t *testing.T) {
	foreseen := 0
	for _, g := range games {
		for seed := range uint64(12) {
			keys := masher{rand: space.Rand(seed)}
			s := begin(space.NewMix(), g, &keys.rand)
			for s.Ticks() < 20_000 && s.Mix.Phase() == space.Playing && !s.OutOfShips() {
				keys.play(s, 1)
			}
			ending := s.Ending()
			if !s.OutOfShips() || ending == nil {
				continue
			}
			for s.Ticks() < ending.Ticks() {
				held := keys.next()
				s.Step(input.Held{held[0] | input.Query*input.Buttons(s.Ticks()%2), held[1]})
			}
			foreseen++
			if s.Mix.Hash() != ending.Mix.Hash() || !maps.Equal(s.Counts(), ending.Counts()) || verify(ending.Replay()) != nil {
				t.Errorf("%s on seed %d ends otherwise, in phase %s", g.Name, seed, s.Mix.Phase())
			}
		}
	}
	if foreseen < 30 {
		t.Errorf("only %d endings were foreseen", foreseen)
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
