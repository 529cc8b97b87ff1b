package cockpit

import (
	"fmt"
	"testing"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/cmd/internal/ui/flight"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space/game"
)

func TestLead(t *testing.T) {
	for ticks, want := range map[int]string{123: "2.00 s ahead of the ghost", -31: "0.50 s behind the ghost", 0: "level with the ghost"} {
		if got := lead(ticks); got != want {
			t.Errorf("%d ticks is %q", ticks, got)
		}
	}
}

func TestPassingTheBestScoreHasOneMoment(t *testing.T) {
	s := storetest.Scoring(10)
	table := keep.Table{{Header: replay.Header{Score: s.Score()}}}
	beat := newToBeat(table, s)
	lines := func(t toBeat) int {
		c := vector.Canvas{Look: vector.Look{Palette: vector.Palettes[0]}}
		t.draw(&c)
		return len(c.Segments)
	}
	table[0].Score--
	plain := lines(newToBeat(table, s))
	for tick := range 2 * cheerTicks {
		beat.follow()
		if cheering := lines(beat) > plain; cheering != (tick > 0 && tick < cheerTicks) {
			t.Fatalf("%d ticks on, cheering is %v", tick, cheering)
		}
	}
}

func TestTryingKeysLightsEachPlayersAndAFingerCanLeaveOrStart(t *testing.T) {
	p, asked := kittest.New(t, host.Platform{}), 0
	p.Open(NewReady(p.Shell, objects.QuarterGame(), func() { asked++ }, nil))
	if p.Keys("k period up pad:a"); p.Top().(*ready).tried != (input.Held{input.Fire, input.Fire | input.Thrust}) {
		t.Errorf("lit are %v", p.Top().(*ready).tried)
	}
	p.Use(kit.Display{Width: 390, Height: 664, Touch: true})
	if p.Tap("Back", "Choose another opponent", "Start"); asked != 2 {
		t.Errorf("another opponent was asked for %d times", asked)
	}
	p.WantScreen("title")
}

func TestThePauseAndTheResultShowTheSeedAndAScoreCanBeSignedAgain(t *testing.T) {
	games := []game.Game{storetest.Tally()}
	p, st, s := kittest.New(t, host.Platform{}), store.New(&files.Memory{}, games), storetest.Scoring(10)
	keeper, local, seed := keep.NewKeeper(st), session.NewLocal(games, s), fmt.Sprint("seed ", s.Stamp.Seed)
	keeper.Begin(local, replay.Played)
	if p.Open(NewPause(p.Shell, games, keeper, st.Library(), PauseActions{})); !p.Says(seed) {
		t.Error("the pause has no seed")
	}
	keeper.End()
	none, initials := func() []kit.Row { return nil }, ""
	p.Open(NewResult(p.Shell, st.Library(), flight.Ending{Keeper: keeper, Scene: kit.Field{Source: local}, Again: none, WaysOut: none, Note: func() string { return "" }}, ResultActions{
		Sign:  func(e *keep.Entry) { st.Remember(e.Signed(initials)) },
		Share: func(game.Game, *replay.Replay) kit.Row { return kit.Row{Label: "Share"} },
	}))
	for _, step := range [][2]string{{"Sign your score", "ANM"}, {"Change your initials", "ANN"}} {
		initials = step[1]
		if p.Tap(step[0]); !p.Says(initials+", no. 1") || !p.Says(seed) {
			t.Errorf("after %q the rows are %v", step[0], p.Page().Rows)
		}
	}
}
