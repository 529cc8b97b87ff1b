package headless

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rollback"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/report"
)

func isGone(p protocol.Player) bool { return p.Presence == protocol.Gone }

// settled reports whether there is nothing more to hear of a game that is over.
func (p *player) settled(room *protocol.Room) bool {
	match, ok := p.game.(*rollback.Match)
	return !ok || match.Compared() || slices.ContainsFunc(room.Players, isGone)
}

// problem returns why a match cannot go on. A race goes on without those who leave it.
func (p *player) problem(room *protocol.Room) error {
	match, ok := p.game.(*rollback.Match)
	if !ok {
		return nil
	}
	if d := match.Difference(); d != nil {
		return d
	}
	ticks := match.Session().Ticks()
	lost := slices.IndexFunc(room.Players, func(p protocol.Player) bool { return isGone(p) && ticks >= p.Ticks })
	if lost >= 0 && !match.Over() {
		return fmt.Errorf("player %d has left or lost their connection, so the game ends at tick %d", lost+1, ticks)
	}
	return nil
}

// cutShort plays what is known of a game that the room no longer has, which may be all of it.
func (p *player) cutShort() error {
	p.keeper.Leave()
	if p.game.Over() {
		return p.problem(&protocol.Room{})
	}
	return cmp.Or(p.client.Err(), errors.New("the host has ended the game"))
}

func (p *player) result() *Result {
	if p.game == nil {
		return nil
	}
	c, s := p.client, p.keeper.Session()
	r := &Result{Session: s, Replay: rollback.Replay(s), Net: report.Net{
		Player: p.seat + 1, Seconds: p.last.Sub(p.began).Round(time.Millisecond).Seconds(), Ticks: p.ticks,
		Trip: int(c.Trip().Milliseconds()), Sent: c.BytesSent, Received: c.BytesReceived, Rejoins: p.dials,
	}}
	switch game := p.game.(type) {
	case *rollback.Match:
		r.Net.Stalls = game.Figures.Stalls
		r.Net.Rollbacks = game.Figures.Rollbacks
		r.Net.Replayed = game.Figures.Replayed
		if game.Difference() != nil {
			r.Theirs = game.TheirReplay()
		}
	case *rollback.Race:
		r.Net.Standings = standingsOf(game)
	}
	return r
}

func standingsOf(race *rollback.Race) (racers []report.Racer) {
	for _, seat := range race.Standings() {
		s := race.Racer(seat)
		racers = append(racers, report.Racer{
			Player: seat + 1, Name: s.Seats[0].Name, Tick: s.Ticks(), Hash: replay.Hex(s.Mix.Hash()).String(),
			Phase: s.Mix.Phase(), Wave: s.Mix.Status().Wave, Score: s.Score(),
		})
	}
	return racers
}
