package keep

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space/game"
)

// diary is a Store that writes down what it is asked.
type diary struct {
	saves  Saves
	said   []string
	medals Medals
	runs   []Run
}

func (d *diary) Saves() Saves { return d.saves }

func (d *diary) Offer(o Offer, places ...Place) {
	for _, p := range places {
		d.saves.Take(p, o)
		d.said = append(d.said, string(p))
	}
}

func (d *diary) Put(slot Place, save *replay.Replay, _ func()) { d.saves[slot] = save }
func (d *diary) KeepReplay(*replay.Replay)                     { d.said = append(d.said, "replay") }
func (d *diary) Remember(Profile)                              { d.said = append(d.said, "profile") }
func (d *diary) Report(err error)                              { d.said = append(d.said, err.Error()) }

func (d *diary) Finish(_ *replay.Replay, score *Score) {
	d.said = append(d.said, fmt.Sprint("finish:", score != nil))
}

func TestWhatEachWayOfLeavingKeeps(t *testing.T) {
	main := objects.QuarterGame()
	until := func(done func(*Keeper) bool) func(*Keeper) {
		return func(k *Keeper) {
			for !done(k) {
				k.Advance(input.Held{input.Left | input.Fire*input.Buttons(k.session.Ticks()%2)})
			}
		}
	}
	idle := func(ticks int) func(*Keeper) {
		return func(k *Keeper) {
			for range ticks {
				k.Advance(input.Held{})
			}
		}
	}
	scored := until((*Keeper).scored)
	lastWreck := until(func(k *Keeper) bool { return k.session.Mix.Status().Players[0].Ships == 0 })
	fromASlot := func(k *Keeper) {
		scored(k)
		k.SaveIn(Slots[0], nil)
		s, _ := session.Load(k.games, k.store.Saves()[Slots[0]])
		k.Resume(Slots[0], s)
	}
	restart := func(k *Keeper) { _ = k.NewGame(main, nil) }
	for _, c := range []struct {
		name        string
		play, leave func(*Keeper)
		want        string
	}{
		{"quitting at once", idle(0), (*Keeper).Leave, ""},
		{"a quick restart", idle(20), restart, "continue kept"},
		{"quitting a long game with no score", idle(worthKeeping), (*Keeper).Leave, "continue replay"},
		{"restarting a game that has scored", scored, restart, "continue kept replay"},
		{"quitting while the last wreck drifts", lastWreck, (*Keeper).Leave, "continue finish:true"},
		{"quitting when the game is over", until(func(k *Keeper) bool { return k.Result() != nil }), (*Keeper).Leave, ""},
		{"a look at a slot", fromASlot, (*Keeper).Leave, ""},
		{"pausing twice", idle(20), func(k *Keeper) { k.Autosave(); k.Autosave() }, "continue"},
		{"eight seconds of play", idle(20), func(k *Keeper) { k.Elapse(8*time.Second, false) }, ""},
		{"nine seconds of play", idle(20), func(k *Keeper) { k.Elapse(9*time.Second, false) }, "continue"},
	} {
		d := &diary{saves: Saves{}}
		k := NewKeeper([]game.Game{main}, d, Seeds{Fixed: new(uint64(1))})
		restart(k)
		c.play(k)
		d.said = nil
		c.leave(k)
		if got := strings.Join(d.said, " "); got != c.want {
			t.Errorf("%s keeps %q, want %q", c.name, got, c.want)
		}
	}
}
