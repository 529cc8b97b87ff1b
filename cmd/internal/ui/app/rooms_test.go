package app

import (
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/quarter/quarter/cmd/internal/ui/flight"

	"github.com/quarter/quarter/cmd/internal/host"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/rooms"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
)

// party is some players and a server, all in memory and on one made-up clock.
type party struct {
	t       testing.TB
	hub     *rooms.Hub
	now     time.Time
	players []*guest
	hosting int // servers that have been started and not stopped
}

func newParty(t testing.TB) *party {
	return &party{t: t, hub: rooms.New(rooms.DefaultLimits(), slog.New(slog.DiscardHandler)), now: time.Now()}
}

// guest is a player, and their Network and Tickets.
type guest struct {
	*driver
	party  *party
	wires  []*wire
	down   bool // no connection can be made
	ticket host.Ticket
}

func (p *party) arrive(initials string) *guest {
	g := &guest{party: p}
	g.start(p.t.TempDir(), Config{})
	g.store.Remember(keep.Facts{Initials: initials})
	p.players = append(p.players, g)
	return g
}

func (g *guest) start(dir string, config Config) {
	config.Online.Network = g
	g.driver = launchIn(g.party.t, dir, config)
}

func (g *guest) Ticket() host.Ticket      { return g.ticket }
func (g *guest) KeepTicket(t host.Ticket) { g.ticket = t }
func (g *guest) room() *protocol.Room     { return g.rooms.Client().Room() }
func (g *guest) watching() bool           { return g.room().Seat == protocol.Watcher }
func (g *guest) done() bool               { return g.rooms.Client().Play().Over() }
func (g *guest) link() string             { return "http://192.0.2.20:8080/#room=" + g.room().Code }

func (g *guest) Host(chosen *url.URL) (host.Venue, error) {
	if chosen != nil {
		return host.Venue{Server: *chosen, Public: *chosen}, nil
	}
	g.party.hosting++
	public := url.URL{Scheme: "http", Host: "192.0.2.20:8080", Path: "/"}
	return host.Venue{Public: public, Close: func() { g.party.hosting-- }}, nil
}

func (g *guest) Dial(url.URL) host.Conn {
	w := &wire{party: g.party, cut: g.down}
	g.wires = append(g.wires, w)
	return w
}

// unplug cuts the player off, until down is cleared.
func (g *guest) unplug() {
	g.down = true
	g.wires[len(g.wires)-1].Close()
}

// wire is a connection with no delay.
type wire struct {
	party   *party
	member  *rooms.Member
	refusal error
	cut     bool
}

func (w *wire) Send(frame []byte) {
	switch {
	case w.cut:
	case w.member != nil:
		w.member.Receive(frame, w.party.now)
	default:
		if m, _ := protocol.Decode(frame); m.Hello != nil {
			w.member, w.refusal = w.party.hub.Connect(*m.Hello, w.party.now)
		}
	}
}

func (w *wire) Receive() (frame []byte, _ error) {
	if w.cut {
		return nil, errors.New("cut")
	}
	if w.member != nil {
		frame, w.refusal = w.member.Next()
	}
	if w.refusal != nil {
		frame = protocol.Encode(protocol.Message{Refusal: w.refusal.Error()})
	}
	return frame, nil
}

func (w *wire) Close() {
	if w.cut = true; w.member != nil {
		w.member.Disconnect(w.party.now)
	}
}

func (p *party) step() {
	p.now = p.now.Add(frame)
	p.hub.Sweep(p.now)
	for _, g := range p.players {
		g.step()
	}
}

func (p *party) wait(d time.Duration) {
	for range d / frame {
		p.step()
	}
}

// until plays on until each of some players, or else of all, has a screen.
func (p *party) until(screen string, players ...*guest) {
	p.t.Helper()
	if players == nil {
		players = p.players
	}
	for _, g := range players {
		for frames := 0; g.Top().Name() != screen; frames++ {
			if p.step(); frames > 60_000 {
				p.t.Fatalf("the screen stayed %s, and never became %s", g.Top().Name(), screen)
			}
		}
	}
	p.wait(3 * frame)
}

// meet opens a room for a game, by the menus, and brings in some friends by its link.
func (p *party) meet(title string, initials ...string) []*guest {
	p.t.Helper()
	first := p.arrive(initials[0])
	first.choose("Play together", "Host")
	p.until("lobby")
	for first.rows()[1].Value != title {
		first.choose("Game")
		p.wait(3 * frame)
	}
	first.choose("Copy the link")
	for _, name := range initials[1:] {
		friend := p.arrive(name)
		friend.copied = first.copied
		friend.choose("Play together", "Join", "Paste", "Join")
	}
	p.until("lobby")
	return p.players
}

// start has everyone say that they are ready, and plays until the countdown is over.
func (p *party) start() {
	p.t.Helper()
	for _, g := range p.players {
		g.choose("Ready")
	}
	p.until("playing")
	p.wait(flight.StartCountdown + time.Second/2)
}

// replays returns the player's games as they were played, without what only this player's record has.
func (g *guest) replays() (all []*replay.Replay) {
	g.t.Helper()
	for _, e := range g.games() {
		r, err := g.store.Replay(e.Record)
		if err != nil {
			g.t.Fatal(err)
		}
		r.Date, r.Own = time.Time{}, replay.Own{}
		all = append(all, r)
	}
	return all
}

// look draws the screen, and saves the picture if QUARTER_SCREENSHOTS names a folder.
func (d *driver) look(name string) {
	d.t.Helper()
	c := d.Draw()
	if folder := os.Getenv("QUARTER_SCREENSHOTS"); folder != "" {
		picture, err := c.PNG()
		if err = errors.Join(err, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o666)); err != nil {
			d.t.Fatal(err)
		}
	}
}
