package cabinet_test

import (
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/cabinet"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space/game"
)

const module = "github.com/quarter/quarter"

// moved is what apidiff takes for changed, since it cannot follow an alias from
// catalog to game. The declarations below show that each name leads there, and
// a comparison of the two packages that what is there is as it was.
var moved = []string{
	"./cmd/cabinet.Main",
	"./objects/catalog.Alone", "./objects/catalog.Attract", "./objects/catalog.ByScore", "./objects/catalog.ByTime",
	"./objects/catalog.Choice", "./objects/catalog.Find", "./objects/catalog.Game", "./objects/catalog.Games",
	"./objects/catalog.Option", "./objects/catalog.Partners", "./objects/catalog.Ranking", "./objects/catalog.Rivals",
	"./objects/catalog.Seats", "./objects/catalog.Unranked",
}

var (
	_ func(string, ...game.Game)                                          = cabinet.Main
	_ func() game.Game                                                    = catalog.Attract
	_ func() []game.Game                                                  = catalog.Games
	_ func([]game.Game, string) (game.Game, error)                        = catalog.Find
	_ func(game.Game, game.Option, game.Choice, game.Seats, game.Ranking) = func(catalog.Game, catalog.Option, catalog.Choice, catalog.Seats, catalog.Ranking) {}
)

func TestTheMovedConstantsKeepTheirValues(t *testing.T) {
	seats := [...]game.Seats{catalog.Alone, catalog.Partners, catalog.Rivals}
	rankings := [...]game.Ranking{catalog.ByScore, catalog.ByTime, catalog.Unranked}
	if seats != [...]game.Seats{0, 1, 2} || rankings != [...]game.Ranking{0, 1, 2} {
		t.Errorf("the seats are %v and the rankings %v", seats, rankings)
	}
}

// The files in testdata/v1 were written from release 1.0 by apidiff -w. Each row
// expects some findings, so a comparison that sees nothing fails too.
func TestNothingThatReleaseOneExportedHasChanged(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name       string
		args, want []string
	}{
		{"every public package", []string{"-m", "testdata/v1/module.api", module}, moved},
		{"what moved to package game", []string{"testdata/v1/catalog.api", module + "/space/game"}, []string{"Attract", "Games"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			// The tool has a module file of its own, to keep its needs out of go.mod.
			cmd := exec.Command("go", append([]string{"tool", "-modfile=testdata/apidiff.mod", "apidiff", "-incompatible"}, c.args...)...)
			var complaint bytes.Buffer
			cmd.Stderr = &complaint
			report, err := cmd.Output()
			if err != nil {
				t.Fatalf("%v: %s", err, &complaint)
			}
			var got []string
			for line := range strings.Lines(string(report)) {
				name, _, _ := strings.Cut(strings.TrimPrefix(line, "- "), ":")
				got = append(got, name)
				if !slices.Contains(c.want, name) {
					t.Errorf("incompatible with 1.0: %s", line)
				}
			}
			if len(got) < len(c.want) {
				t.Errorf("apidiff found only %q, want %q", got, c.want)
			}
		})
	}
}
