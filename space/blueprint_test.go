package space_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

// crate holds a list and a blueprint.
type crate struct {
	space.Body
	counts []int
	holds  space.Blueprint
}

func init() { space.Register[crate]("crate") }

func (*crate) Update(*space.Tick, *space.Transaction) {}

func (c *crate) State(s space.State) {
	space.List(s, "counts", &c.counts, 9, func(n *int, s space.State) { s.Count("n", n) })
	s.Blueprint("holds", &c.holds)
}

func crateOf(o space.Object) *crate { return &crate{holds: space.BlueprintOf(o)} }

func TestABlueprintSharesNothingWithItsObjectOrWhatItBuilds(t *testing.T) {
	original := &crate{counts: []int{1, 2}}
	spacetest.New(original)
	blueprint := space.BlueprintOf(original)
	original.counts[0] = 8
	blueprint.Build().(*crate).counts[1] = 9
	if built := blueprint.Build().(*crate); !slices.Equal(built.counts, []int{1, 2}) || built.ID() != 0 {
		t.Errorf("it built %+v", built)
	}
}

func TestWhatABlueprintHoldsIsHashedAndSaved(t *testing.T) {
	seen := map[uint64]bool{}
	for i, c := range []*crate{{}, crateOf(&ball{age: 1}), crateOf(&ball{age: 2}), crateOf(&token{age: 1}), crateOf(crateOf(&ball{age: 1}))} {
		r := spacetest.New(c)
		hash := r.Hash()
		r.Reload(t)
		if seen[hash] || r.Hash() != hash {
			t.Errorf("crate %d has the hash %x, and %x when loaded", i, hash, r.Hash())
		}
		seen[hash] = true
	}
}

func TestABlueprintOfAnUnknownKindIsRefused(t *testing.T) {
	if _, err := spacetest.New(crateOf(&probe{})).Snapshot(); err == nil || !strings.Contains(err.Error(), "not registered") {
		t.Errorf("saving gave %v", err)
	}
	save, _ := spacetest.New(crateOf(&ball{})).Snapshot()
	save.Objects[0].Texts["holds"] = "dragon"
	if _, err := space.Restore(save); err == nil || !strings.Contains(err.Error(), "dragon") {
		t.Errorf("loading gave %v", err)
	}
}
