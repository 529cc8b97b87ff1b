package keep

import (
	"errors"
	"fmt"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/input"
)

// Item is what one stored file says: the header of a record, or some facts. It never changes.
type Item struct {
	Name   Name           `json:"name"`
	Record *replay.Header `json:"record,omitempty"`
	Facts  *Facts         `json:"facts,omitempty"`
	// Buttons are needed only to tell whether one record of a game goes on from another.
	Buttons input.Script `json:"-"`
}

// ItemOf returns the item for a record, without its buttons.
func ItemOf(r *replay.Replay) Item {
	header := r.Header
	header.Hashes = nil
	return Item{Name: NameOf(r), Record: &header}
}

// games returns the ids of the games that the item speaks of.
func (it Item) games() []replay.Hex {
	if it.Record != nil {
		return []replay.Hex{it.Record.ID}
	}
	return it.Facts.games()
}

// maxWords bounds the options, figures and medals of a record, which are held in memory for as long as the game runs.
const maxWords = 4096 // bytes

// Check refuses an item from a file that could not be held, shown or added up.
func (it Item) Check() error {
	if (it.Record == nil) == (it.Facts == nil) {
		return errors.New("it is neither a record nor facts")
	}
	if it.Facts != nil {
		return it.Facts.Check()
	}
	h := it.Record
	size := len(h.Coin.Name) + len(h.Own.Role)
	for name, value := range h.Coin.Options {
		size += 1 + len(name) + len(value)
	}
	for kind := range h.Own.Counts {
		size += 1 + len(kind)
	}
	for name := range h.Own.Medals {
		size += 1 + len(name)
	}
	if size > maxWords {
		return fmt.Errorf("its options, figures and medals are larger than the limit of %d bytes", maxWords)
	}
	return h.CheckOwn()
}
