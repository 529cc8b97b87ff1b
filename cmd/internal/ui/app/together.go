package app

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/storage/settings"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space/game"
)

// together opens and enters rooms, and holds the visit to one.
type together struct {
	shell
	Online
	launcher  *launcher
	seeds     keep.Seeds
	clipboard Clipboard // or nil

	visit *visit // or nil
	typed string // the last link, so that a slip can be mended
	// unreached says why the room that the command line asks for has not been entered, until one has.
	unreached error
}

// begin does what the command line or the page's address asks.
func (t *together) begin() {
	if t.Host != nil || t.Join != nil {
		t.unreached = errors.New("the room was not entered")
	}
	switch {
	case t.Host != nil:
		t.host(t.seeded(*t.Host))
	case t.Join != nil:
		t.join(*t.Join, false)
	}
}

// choices returns how a room would play each of the games that it can.
func (t *together) choices() (choices []protocol.Choice) {
	for _, g := range t.launcher.games {
		if choice, err := client.Choice(g, nil); err == nil {
			choices = append(choices, t.seeded(choice))
		}
	}
	return choices
}

// seeded gives a choice the seed that a local game would have, unless that is a fresh one.
func (t *together) seeded(choice protocol.Choice) protocol.Choice {
	if g := t.words.game(choice.Coin); g.Daily || t.seeds.Fixed != nil {
		choice.Seed = new(t.seeds.For(g, time.Now()))
	}
	return choice
}

// FirstChoice returns the game that a room opens with: one between rivals, or else any that it can play.
func FirstChoice(games []game.Game) (choice protocol.Choice, err error) {
	rivals := slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return g.Seats != game.Rivals })
	for _, g := range append(rivals, games...) {
		if choice, err = client.Choice(g, nil); err == nil {
			break
		}
	}
	return choice, err
}

// titleItems returns the title's row, if there is a network and a game for it.
func (t *together) titleItems(from *base) []item {
	first, err := FirstChoice(t.launcher.games)
	if t.Network == nil || err != nil {
		return nil
	}
	return []item{{label: "Play together", do: func() { from.open(t.newMenu(first)) }}}
}

func (t *together) newMenu(first protocol.Choice) screen {
	d := newLiveDialog(t.shell, "together", "PLAY TOGETHER", t.stack.Cancel)
	d.least, d.deaf = 440, 0
	d.fill = func() {
		d.set(
			item{label: "Host", about: "Open a room, and get a link to send to your friends.", do: func() { t.host(t.seeded(first)) }},
			item{label: "Join", about: "Play or watch, by a link that you were sent.", do: func() { d.open(t.newJoin()) }},
			t.initialsItem(&d.base),
			item{
				label: "Server", value: cmp.Or(t.launcher.prefs.Server, "none"), about: "Where Host opens its room. You need none on one network.",
				do: func() { d.open(t.newServerEntry()) },
			},
		)
	}
	return d
}

func (t *together) initials() string { return t.launcher.kept.Profile().Initials }

// self is what the room is to know of this player.
func (t *together) self() protocol.Self {
	return protocol.Self{Name: t.initials(), Marks: replay.Marks{Assisted: t.launcher.prefs.HoldToFire}}
}

// failed notes why there is no room.
func (t *together) failed(cause error) {
	if t.unreached != nil {
		t.unreached = cause
	}
}

func (t *together) initialsItem(from *base) item {
	return item{label: "Your initials", value: cmp.Or(t.initials(), "---"), about: "What the others see you as.", do: func() { t.askForInitials(from) }}
}

func (t *together) askForInitials(from *base) {
	from.ask(newInitials(t.shell, t.initials()), func(a answer) { t.launcher.store.Remember(keep.Facts{Initials: a.text}) })
}

func (t *together) newJoin() screen {
	e := newEntry(t.shell, "join", "JOIN A ROOM", "Type or paste its link", t.typed, t.clipboard)
	enter := func(watch bool) func() {
		return func() {
			link, err := protocol.ParseLink(e.text)
			if e.accepts(err) {
				t.typed = e.text
				t.join(link, watch)
			}
		}
	}
	e.offer(item{label: "Join", do: enter(false)}, item{label: "Only watch", do: enter(true)})
	return e
}

func (t *together) newServerEntry() screen {
	prefs := t.launcher.prefs
	e := newEntry(t.shell, "server", "SERVER", "Its address, or nothing to do without", prefs.Server, t.clipboard)
	e.offer(item{label: "Accept", do: func() {
		address := ""
		if e.text != "" {
			server, err := protocol.ParseServer(e.text)
			if !e.accepts(err) {
				return
			}
			address = server.String()
		}
		prefs.change(func(s *settings.Settings) { s.Server = address })
		t.stack.Cancel()
	}})
	return e
}

func (t *together) host(choice protocol.Choice) {
	var chosen *url.URL
	if server, err := protocol.ParseServer(t.launcher.prefs.Server); err == nil {
		chosen = &server
	}
	venue, err := t.Network.Host(chosen)
	if err != nil {
		t.warn(err.Error())
		t.failed(err)
		t.stack.Push(newRefusal(t.shell, "NO ROOM", err, t.stack.Cancel))
		return
	}
	t.enter(venue, client.Config{Open: &choice}, Ticket{})
}

func (t *together) join(link protocol.Link, watch bool) {
	ticket := Ticket{Watch: watch}
	if t.Tickets != nil && t.Tickets.Ticket().Link == link.String() {
		ticket = t.Tickets.Ticket()
	}
	config := client.Config{Code: link.Code, Watch: ticket.Watch, Token: ticket.Token, Spares: t.launcher.store.Tokens(link.Code)}
	t.enter(Venue{Server: link.Server, Public: link.Server}, config, ticket)
}

func (t *together) enter(venue Venue, config client.Config, ticket Ticket) {
	config.Games, config.Self = t.launcher.games, t.self()
	config.Dial = func() client.Conn { return t.Network.Dial(venue.Server) }
	t.visit = newVisit(t, venue, config, ticket)
	t.visit.show()
}

func (t *together) update(dt time.Duration) {
	if t.visit != nil {
		t.visit.update(dt)
	}
}

// takes reports whether a room has taken a key that would otherwise start a game here.
func (t *together) takes(command controls.Command) bool {
	return t.visit != nil && (command == controls.Quarter || command == controls.Restart) && t.visit.propose()
}

// end leaves the room, if the player is in one, and keeps its game. It changes no screen.
func (t *together) end() {
	if t.visit != nil {
		t.visit.keepGame()
		t.visit.hangUp()
		t.visit = nil
	}
}
