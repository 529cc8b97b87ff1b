package viewer

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"
	"github.com/quarter/quarter/cmd/internal/ui/prefs"
	"github.com/quarter/quarter/space/game"
)

func TestWhichStretchBecomesAGIF(t *testing.T) {
	for _, c := range []struct {
		marks       []int
		now, length int
		want        stretch
	}{
		{nil, 1000, 2000, stretch{1000 - usualGIF, 1000}},
		{nil, 5, 300, stretch{1, 300}},
		{[]int{900}, 400, 2000, stretch{400, 900}},
		{[]int{900, 100}, 400, 2000, stretch{100, 900}},
		{[]int{1, 9000}, 400, 9000, stretch{1, 1 + longestGIF}},
		{[]int{1, 2, 3}, 5, 300, stretch{1, 300}},
	} {
		var s stretch
		for _, tick := range c.marks {
			s.mark(tick)
		}
		if got := s.clip(c.now, c.length); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func open(t *testing.T, copies bool) (p *kittest.Player, s *Sharing, tape *session.Tape, copied *string) {
	games, copied := []game.Game{storetest.Tally()}, new("")
	p = kittest.New(t, host.Platform{Copy: func(text string) bool { *copied = text; return copies }})
	st := store.New(&files.Memory{}, games)
	tape, err := session.OpenTape(games, storetest.Lost(storetest.Scoring(500)))
	if err != nil {
		t.Fatal(err)
	}
	s = &Sharing{Shell: p.Shell, Files: st, Kept: st.Library(), Prefs: prefs.New(st, p.Controls, &p.Mixer)}
	p.Open(New(s, tape, nil))
	return p, s, tape, copied
}

func TestThePauseButtonNamesWhatItWillDo(t *testing.T) {
	p, _, tape, _ := open(t, true)
	p.Tap("Pause")
	stopped := tape.Tick
	p.Play(nil, time.Second/10)
	held := tape.Tick
	p.Tap("Play")
	if p.Play(nil, time.Second/10); held != stopped || tape.Tick == held || p.Find("Pause") < 0 {
		t.Errorf("it went from tick %d to %d while paused, and then to %d", stopped, held, tape.Tick)
	}
}

func TestTheTimelineHoldsTheReplayWhereItIsDragged(t *testing.T) {
	p, _, tape, _ := open(t, true)
	p.Send(controls.Event{Kind: controls.Edited, Element: p.Find("Timeline"), Name: "Timeline", Value: 0.5, Dragging: true})
	if p.Play(nil, time.Second/10); tape.Tick != (tape.Replay.Ticks+1)/2 {
		t.Errorf("it is at tick %d of %d", tape.Tick, tape.Replay.Ticks)
	}
}

func TestAWindowCopiesALinkAndSaysSoOnlyIfItHas(t *testing.T) {
	for _, copies := range []bool{true, false} {
		p, s, tape, copied := open(t, copies)
		s.Prefs.Server = "https://example.org/"
		p.Tap("Share", "Share a link")
		sent, err := replay.DecodeLink(*copied)
		if err != nil || sent.Hash != tape.Replay.Hash || !strings.HasPrefix(*copied, s.Prefs.Server) || slices.Contains(p.Said(), "The link has been copied.") != copies {
			t.Errorf("the clipboard was given %q (%v), and the player told %q", *copied, err, p.Said())
		}
	}
}
