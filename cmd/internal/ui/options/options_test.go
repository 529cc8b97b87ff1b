package options

import (
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"
	"github.com/quarter/quarter/cmd/internal/ui/prefs"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects"
)

func open(t *testing.T, platform host.Platform) (*kittest.Player, *prefs.Prefs) {
	p := kittest.New(t, platform)
	chosen := prefs.New(store.New(&files.Memory{}, nil), p.Controls, &p.Mixer)
	p.Open(Options{p.Shell, chosen, objects.QuarterGame()}.Settings())
	return p, chosen
}

func TestASettingIsOfferedOnlyWhereItCanAct(t *testing.T) {
	for _, lacking := range []bool{false, true} {
		p, _ := open(t, host.Platform{InPage: lacking, NoFullscreen: lacking, WantsCalm: func() bool { return lacking }})
		offered := []bool{p.Row("Window size") >= 0, p.Row("Fullscreen") >= 0, p.Page().Rows[p.Row("Reduced motion")].Choice != nil}
		if slices.Contains(offered, lacking) {
			t.Errorf("lacking: %v; the three are offered: %v", lacking, offered)
		}
	}
}

func TestAValueFromTheFileIsAmongTheChoices(t *testing.T) {
	p, chosen := open(t, host.Platform{})
	chosen.Volume = 35
	at := p.Row("Volume")
	shown := p.Page().Rows[at].Choice
	if p.Tap("Next: Volume"); shown.Values[shown.Chosen] != "35%" || chosen.Volume != 40 {
		t.Errorf("it went from %s to %d", shown.Values[shown.Chosen], chosen.Volume)
	}
}

func TestKeysAreNamedAsPromptsNameThemAndBackLeavesOneAlone(t *testing.T) {
	p, chosen := open(t, host.Platform{})
	p.Pick("Keys...", "Back")
	p.Tap("Back")
	p.WantScreen("keys")
	if value := p.Page().Rows[p.Row("What is that?")].Value; value != "?" || !slices.Equal(chosen.Keys, input.DefaultBindings()) {
		t.Errorf("it says %q, and the keys are %v", value, chosen.Keys)
	}
}
