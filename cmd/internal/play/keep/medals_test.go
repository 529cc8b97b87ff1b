package keep

import (
	"reflect"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// spinner starts the main game with two medals for shots fired: one easy, one out of reach.
func spinner() *rig {
	shots := func() game.Judge {
		n := 0
		return func(e space.Event, _ *space.Mix) int {
			if e.Kind == objects.Fired {
				n++
			}
			return n
		}
	}
	g := objects.QuarterGame()
	g.Medals = append(g.Medals, game.Medal{Name: "easy", Goal: 30, Judge: shots}, game.Medal{Name: "hard", Goal: 1e6, Judge: shots})
	return newRig(g)
}

func TestAGameThatIsContinuedIsJudgedAndCountedAsIfNeverLeft(t *testing.T) {
	whole, r := spinner(), spinner()
	whole.spin(1e6)
	for range 3 {
		r.spin(310)
		r.Leave()
		r.begin(r.load(t, r.records[len(r.records)-1]))
	}
	r.spin(1e6)

	hard := r.library.Medals()["hard"]
	if got, want := r.session.Feats.Progress, whole.session.Feats.Progress; !slices.Equal(got, want) || hard != whole.library.Medals()["hard"] {
		t.Errorf("the progress is %v, want %v", got, want)
	}
	got, want := r.library.History().Totals(""), whole.library.History().Totals("")
	if !reflect.DeepEqual(got, want) || got.Games != 1 || got.Counts[objects.Fired] != int64(hard.Best) {
		t.Errorf("the totals are %+v, want %+v", got, want)
	}
}

func TestOnlyAnUnmarkedGameEarnsMedalsAndACopyIsNotCounted(t *testing.T) {
	for _, c := range []struct {
		name  string
		mark  func(*rig)
		wins  bool
		games int
	}{
		{"plain", func(*rig) {}, true, 1},
		{"assisted", func(r *rig) { r.Session().MarkOwn(replay.Marks{Assisted: true}) }, false, 1},
		{"reloaded", func(r *rig) { r.goOnFromASlot(t) }, false, 0},
	} {
		r := spinner()
		c.mark(r)
		r.spin(1e6)
		easy := func(m game.Medal) bool { return m.Name == "easy" }
		near, pointed := r.Nearest()
		told := slices.ContainsFunc(r.Unannounced(), easy) && r.Unannounced() == nil
		medals, games := r.library.Medals(), r.library.History().Totals("").Games
		if (len(medals) > 0) != c.wins || told != c.wins || pointed != c.wins || easy(near.Medal) || games != c.games {
			t.Errorf("%s: the medals are %v, the nearest is %q and %d games count", c.name, medals, near.Name, games)
		}
	}
}

func TestTheNearestMedalIsTheOneWithMostOfItsGoalDone(t *testing.T) {
	r := spinner()
	r.spinUntil(func() bool { return r.session.Feats.Progress[len(r.game.Medals)-1] == 29 })
	if near, _ := r.Nearest(); near.Name != "easy" || near.Progress != 29 || r.library.Medals().Has(near.Medal) {
		t.Errorf("it is %s, at %d", near.Name, near.Progress)
	}
}
