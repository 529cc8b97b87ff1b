package room

import (
	"errors"
	"image"
	"net/url"
	"slices"
	"testing"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/storage/files"
	"github.com/quarter/quarter/cmd/internal/storage/store"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/kit/kittest"
	"github.com/quarter/quarter/cmd/internal/ui/prefs"
	"github.com/quarter/quarter/objects/catalog"
)

// noNetwork notes where the player has tried to go.
type noNetwork struct{ dialled []string }

func (n *noNetwork) Host(*url.URL) (host.Venue, error) {
	return host.Venue{}, errors.New("no {fire} port is free")
}
func (n *noNetwork) Dial(server url.URL) host.Conn {
	n.dialled = append(n.dialled, server.String())
	return n
}
func (*noNetwork) Send([]byte)              {}
func (*noNetwork) Receive() ([]byte, error) { return nil, nil }
func (*noNetwork) Close()                   {}

func open(t *testing.T, pasted string) (*kittest.Player, *Rooms, *noNetwork) {
	p, st, network := kittest.New(t, host.Platform{Paste: func() string { return pasted }}), store.New(&files.Memory{}, catalog.Games()), &noNetwork{}
	r := &Rooms{Shell: p.Shell, Online: Online{Network: network}, Games: catalog.Games(), Store: st, Keeper: keep.NewKeeper(st), Prefs: prefs.New(st, p.Controls, &p.Mixer)}
	r.TitleRows()[0].Do()
	p.Send()
	return p, r, network
}

func TestALinkIsTakenOutOfTheWordsRoundIt(t *testing.T) {
	p, r, network := open(t, "Come and play: https://example.org/q/#room=AAAAAAAAAAAA today!")
	p.Pick("Join", "Paste")
	p.Keys("enter")
	r.Update(kittest.Frame)
	if p.WantScreen("connecting"); !slices.Equal(network.dialled, []string{"https://example.org/q/"}) {
		t.Errorf("it has dialled %q", network.dialled)
	}
}

func TestWhatCannotBeDoneIsExplained(t *testing.T) {
	p, r, _ := open(t, "ftp://example.org")
	if p.Pick("Host"); !p.Says("No {fire} port is free.") {
		t.Error("the refusal has no reason")
	}
	p.Keys("escape")
	if p.Pick("Server", "Paste", "Accept"); !p.Says("is not the http or https address") || r.Prefs.Server != "" {
		t.Errorf("the server is %q", r.Prefs.Server)
	}
}

func TestEveryModuleOfTheQRCodeIsPlainlyLightOrDarkAtFullGlow(t *testing.T) {
	const side = 250
	c, code := vector.Canvas{Look: vector.Look{Palette: vector.Palettes[0], Glow: 1}}, newQRCode("http://192.0.2.20:8080/#room=AAAAAAAAAAAA")
	code.draw(&c, vector.Rect{Right: 1024, Bottom: 768 - side, Top: 768}, kit.Large)
	picture := image.NewRGBA(image.Rect(0, 0, 1024, 768))
	c.Paint(picture)
	module := side / len(code)
	for y, row := range code {
		for x, dark := range row {
			if level := picture.RGBAAt(512-module*len(code)/2+x*module+module/2, y*module+module/2).G; dark && level > 50 || !dark && level < 180 {
				t.Fatalf("module %d, %d (dark: %v) has the level %d", x, y, dark, level)
			}
		}
	}
}
