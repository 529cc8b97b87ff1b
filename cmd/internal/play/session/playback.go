package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/quarter/quarter/cmd/internal/play/pace"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// ErrDisagrees is a replay that does not play out as it claims.
var ErrDisagrees = errors.New("it disagrees")

// Playback plays a replay again.
type Playback struct {
	Game   game.Game
	Replay *replay.Replay
	Mix    *space.Mix
	Tick   int        // how many have been played
	Held   input.Held // on the last

	buttons input.ScriptReader
	feats   Feats // judged only for Load
}

// NewPlayback returns a playback before its first tick.
func NewPlayback(games []game.Game, r *replay.Replay) (*Playback, error) {
	g, err := GameOf(games, r.Coin)
	if err != nil {
		return nil, err
	}
	p := &Playback{Game: g, Replay: r, Mix: space.NewMix(), buttons: r.Buttons.Reader()}
	p.Mix.Insert(g.Coin(space.Coin{Stamp: r.Coin}))
	return p, nil
}

// Done reports whether the last tick has been played.
func (p *Playback) Done() bool { return p.Tick >= p.Replay.Ticks }

// Step plays the next tick.
func (p *Playback) Step() {
	pace.Yield()
	p.Tick++
	p.Held, _ = p.buttons.Next()
	p.Mix.Step(p.Held)
	p.feats.hear(p.Mix)
}

// Check reports whether the tick just played disagrees with anything that the replay claims for it.
func (p *Playback) Check() error {
	r, now := p.Replay, p.Tick
	if now%replay.HashEvery == 0 {
		if err := agree(now, "hash", replay.Hex(p.Mix.Hash()), r.Hashes[now/replay.HashEvery-1]); err != nil {
			return err
		}
	}
	if !p.Done() {
		return nil
	}
	err := cmp.Or(
		agree(now, "hash", replay.Hex(p.Mix.Hash()), r.Hash),
		agree(now, "score", score(p.Game, p.Mix), r.Score),
		agree(now, "wave", p.Mix.Status().Wave, r.Wave),
		agree(now, "phase", p.Mix.Phase(), r.Phase))
	if r.Own.Seat > 0 { // the seats' scores then say whether the player has won
		for seat, player := range p.Mix.Status().Players {
			err = cmp.Or(err, agree(now, "score of a seat", max(player.Score, 0), r.Seats[seat].Score))
		}
	}
	return err
}

func agree[T comparable](tick int, what string, got, claimed T) error {
	if got != claimed {
		return fmt.Errorf("%w at tick %d: the %s is %v, but it claims %v", ErrDisagrees, tick, what, got, claimed)
	}
	return nil
}

// session returns a game that goes on from the playback's tick, and takes its mix.
func (p *Playback) session() *Session {
	r := p.Replay
	s := &Session{
		Game: p.Game, Stamp: r.Coin, Mix: p.Mix, Feats: p.feats,
		ID: r.ID, Begun: r.Began(), Marks: r.Marks, Seats: r.Seats, Own: r.Own.Seat, Given: r.Own.Given,
		ticks: p.Tick, hashes: slices.Clone(r.Hashes[:p.Tick/replay.HashEvery]),
	}
	buttons := r.Buttons.Reader()
	for range p.Tick {
		held, _ := buttons.Next()
		s.buttons = s.buttons.Append(held)
	}
	return s
}
