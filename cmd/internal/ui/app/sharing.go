package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/movie"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space/game"
)

// sharedFiles is where files for sending go. Any goroutine may use it.
type sharedFiles interface {
	Share(stem, ext string, contents func() ([]byte, error), stored func(path string))
}

// sharing makes replays and GIFs to send to other people, in the background.
type sharing struct {
	shell
	files sharedFiles
	kept  *keep.Library
	prefs *preferences
	host  Host

	filming  bool
	percent  atomic.Int32
	underWay sync.WaitGroup
}

// fileName names a game for a person: "quarter-4100-points-2026-12-25".
func fileName(g game.Game, h replay.Header) string {
	outcome := lengthName(h.Ticks)
	if g.Ranking == game.ByScore {
		outcome = fmt.Sprintf("%d-points", h.Score)
	}
	return g.Name + "-" + outcome + "-" + h.Date.Local().Format(time.DateOnly)
}

// lengthName is a time with no colon, which some systems forbid in a name: "1m05s".
func lengthName(ticks int) string { return strings.ReplaceAll(roughClock(ticks), ":", "m") + "s" }

func (s *sharing) saved(path string) { s.notices.say("Saved " + path) }

// toSend returns a game as a plain replay. One of the player's own bears their initials.
func (s *sharing) toSend(r *replay.Replay) *replay.Replay {
	plain := *r
	plain.Kind, plain.Own = replay.AReplay, replay.Own{}
	if e := s.kept.Find(r.Header); e != nil && e.Counted {
		plain.Seats[max(e.Own.Seat-1, 0)].Name = cmp.Or(e.Initials, s.kept.Profile().Initials)
	}
	return &plain
}

func (s *sharing) saveReplay(g game.Game, r *replay.Replay) {
	plain := s.toSend(r)
	s.files.Share(fileName(g, r.Header), ".qreplay", func() ([]byte, error) { return replay.Encode(plain) }, s.saved)
}

// saveGIF films a stretch. It goes on if the player leaves the viewer.
func (s *sharing) saveGIF(g game.Game, r *replay.Replay, clip stretch) {
	if s.filming {
		s.notices.say("The last GIF is still being made.")
		return
	}
	playback, err := session.NewPlayback([]game.Game{g}, r)
	if err != nil {
		s.complain(err)
		return
	}
	look := s.prefs.Look()
	look.Keys = s.prefs.controls.Names(true)
	s.filming = true
	s.percent.Store(0)
	s.underWay.Add(1)
	s.tasks.start(func() func() {
		defer s.underWay.Done()
		var gif bytes.Buffer
		err := movie.Write(context.Background(), &gif, playback, look, clip.from, clip.to, func(share float64) {
			s.percent.Store(int32(100 * share))
		})
		s.files.Share(fileName(g, r.Header)+"-at-"+lengthName(clip.from), ".gif", func() ([]byte, error) { return gif.Bytes(), err }, s.saved)
		return func() { s.filming = false }
	})
}

// wait returns when the store has been given all that was asked for.
func (s *sharing) wait() { s.underWay.Wait() }

// drawProgress shows how far a GIF has got, if one is being made.
func (s *sharing) drawProgress(c *vector.Canvas, y float64) {
	if s.filming {
		drawProgress(c, y, "making the GIF", int(s.percent.Load()))
	}
}

// newShareMenu returns the viewer's menu of things to save. It can also mark, for a gamepad.
func newShareMenu(s *sharing, tape *session.Tape, marked *stretch) *dialog {
	clip := marked.clip(tape.Tick, tape.Replay.Ticks)
	d := newDialog(s.shell, "share", "SAVE TO SHARE")
	closing := func(do func()) func() {
		return func() {
			do()
			s.stack.Cancel()
		}
	}
	d.set(append(s.linkItems(tape.Game, tape.Replay, s.stack.Cancel),
		item{
			label: "Save a GIF", value: roughClock(clip.from) + " to " + roughClock(clip.to),
			about: "The marked stretch, up to a minute; or else ten seconds.",
			do:    closing(func() { s.saveGIF(tape.Game, tape.Replay, clip) }),
		},
		item{
			label: "Save the replay", about: "The whole game, as a small file that this program opens.",
			do: closing(func() { s.saveReplay(tape.Game, tape.Replay) }),
		},
		item{label: controls.Capital(marked.next()), do: closing(func() { marked.mark(tape.Tick) })},
	)...)
	return &d
}

// linkItems is the row that shares a game as a link, where the game has an address.
func (s *sharing) linkItems(g game.Game, r *replay.Replay, then func()) []item {
	if s.host.OfferLink == nil {
		return nil
	}
	return []item{{label: "Share a link", about: "The whole game is in the link. No server keeps it.", do: func() {
		switch fragment, err := replay.Fragment(s.toSend(r)); {
		case errors.Is(err, replay.ErrTooLongForALink):
			s.notices.say("This game is too long for a link, so it is a file.")
			s.saveReplay(g, r)
		case err != nil:
			s.complain(err)
		default:
			s.host.OfferLink(fragment)
		}
		then()
	}}}
}
