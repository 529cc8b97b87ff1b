package session

import (
	"errors"
	"fmt"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

var errNotASave = errors.New("it is a replay, not a save")

// Load returns the session that a save was taken from, in a mix of its own.
//
// A save may come from a stranger, and its state could hold anything. So the
// state is only compared: the mix comes from playing the buttons again, and is
// therefore one that the game can reach. That takes about as long as Verify.
func Load(games []game.Game, save *replay.Replay) (*Session, error) {
	if save.State == nil {
		return nil, errNotASave
	}
	p, err := NewPlayback(games, save)
	if err == nil {
		p.feats = newFeats(p.Game)
		err = p.verify(games)
	}
	if err != nil {
		return nil, err
	}
	s := p.session()
	s.ID = save.ID
	return s, nil
}

// CheckSave is the quick part of Load: it finds a save that is damaged, but not one that is forged.
func CheckSave(games []game.Game, save *replay.Replay) error {
	if _, err := GameOf(games, save.Coin); err != nil {
		return err
	}
	if save.State == nil {
		return errNotASave
	}
	mix, err := space.Restore(*save.State)
	if err != nil {
		return fmt.Errorf("its state is out of bounds: %w", err)
	}
	if replay.Hex(mix.Hash()) != save.Hash {
		return errors.New("it is damaged (its state disagrees with its header)")
	}
	return nil
}

// checkEvents covers what the hash leaves out: the events that the next tick
// will hear. They need not be the mix's own, since sounds and wording may
// differ between releases, but they must lead to the same tick.
func checkEvents(mix *space.Mix, claimed []space.Event) error {
	state, err := mix.Snapshot()
	if err != nil {
		return err
	}
	var hashes [2]uint64
	for i, events := range [...][]space.Event{state.Events, claimed} {
		state.Events = events
		next, err := space.Restore(state)
		if err != nil {
			return err
		}
		next.Step(input.Held{})
		hashes[i] = next.Hash()
	}
	if hashes[0] != hashes[1] {
		return fmt.Errorf("%w at tick %d: its state has events that did not happen", ErrDisagrees, mix.Now())
	}
	return nil
}

// Verify plays a replay or a save again, checks all that it claims, and returns its end.
func Verify(games []game.Game, r *replay.Replay) (game.Game, *space.Mix, error) {
	p, err := NewPlayback(games, r)
	if err != nil {
		return game.Game{}, nil, err
	}
	return p.Game, p.Mix, p.verify(games)
}

func (p *Playback) verify(games []game.Game) error {
	save := p.Replay.State != nil
	if save {
		if err := CheckSave(games, p.Replay); err != nil {
			return err
		}
	}
	for !p.Done() {
		p.Step()
		if err := p.Check(); err != nil {
			return err
		}
	}
	if save {
		return checkEvents(p.Mix, p.Replay.State.Events)
	}
	return nil
}
