package session

import (
	"context"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space/game"
)

// Load plays a replay or a save again, checks all that it claims, and returns
// the game as it then stands. The mix comes from the buttons alone, so no file
// can put into a game what play could not.
func Load(games []game.Game, r *replay.Replay) (*Session, error) {
	return LoadUntil(context.Background(), games, r)
}

// LoadUntil is Load that gives up when its context ends.
func LoadUntil(ctx context.Context, games []game.Game, r *replay.Replay) (*Session, error) {
	p, err := NewPlayback(games, r)
	if err != nil {
		return nil, err
	}
	p.feats = newFeats(p.Game)
	for !p.Done() {
		p.Step()
		if err := p.Check(); err != nil {
			return nil, err
		}
		if p.Tick%replay.HashEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return p.session(), nil
}
