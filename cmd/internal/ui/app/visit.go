package app

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
)

// voteAgainAfter is how long a vote that the program casts by itself is given to arrive.
const voteAgainAfter = 500 * time.Millisecond

// visit is the player's time in a room. It runs on every frame, whatever
// screen is on top, and its screens only show it and pass on what is pressed.
type visit struct {
	*together
	venue  Venue
	client *client.Client
	now    time.Time // the sum of the frames
	ticket Ticket
	voted  time.Time

	bout  *bout // nil in the lobby
	shown scene

	wasCutOff bool
	toName    bool // the player is still to be asked for their initials
}

func newVisit(t *together, venue Venue, config client.Config, ticket Ticket) *visit {
	now := time.Now()
	return &visit{together: t, venue: venue, client: client.New(config, now), now: now, ticket: ticket, toName: config.Open == nil && config.Name == ""}
}

func (v *visit) room() *protocol.Room { return v.client.Room() }
func (v *visit) watching() bool       { return v.room().Seat == protocol.Watcher }
func (v *visit) connected() bool      { return v.client.Err() == nil }
func (v *visit) paused() bool         { return v.connected() && v.room().Stage == protocol.Paused }
func (v *visit) link() string {
	return protocol.Link{Server: v.venue.Public, Code: v.room().Code}.String()
}

// wantsASeat reports whether this member came to play, and found no seat.
func (v *visit) wantsASeat() bool { return v.watching() && !v.ticket.Watch }

// leads reports whether this player chooses the game.
func (v *visit) leads() bool {
	first := slices.IndexFunc(v.room().Players, func(p protocol.Player) bool { return p.Presence != protocol.Gone })
	return !v.watching() && first == v.room().Seat
}

func (v *visit) nameOf(seat int) string {
	return cmp.Or(v.room().Players[seat].Name, fmt.Sprintf("P%d", seat+1))
}

// vote returns what this player has agreed to, as far as the room knows.
func (v *visit) vote() protocol.Vote {
	if v.watching() {
		return protocol.Vote{}
	}
	return v.room().Players[v.room().Seat].Vote
}

// update is the room's part of a frame.
func (v *visit) update(dt time.Duration) {
	v.now = v.now.Add(dt)
	v.client.Introduce(v.self(), v.now)
	v.client.Poll(v.now)
	v.followGame()
	if b := v.bout; b != nil {
		if v.wasCutOff && !v.cutOff() {
			b.stalled = 0 // so that the countdown begins when the other player's does
		}
		v.wasCutOff = v.cutOff()
		b.update(dt, v.paused(), !v.connected())
		if b.done() && v.paused() && !v.vote().Ready && !v.watching() && v.now.Sub(v.voted) > voteAgainAfter {
			v.voted = v.now // whoever has finished must not hold up the rest
			v.client.Vote(true, v.vote().Restart)
		}
	}
	v.client.Flush()
	v.stampTicket()
	v.show()
}

// followGame notices that the room has begun another game, or gone back to its lobby.
func (v *visit) followGame() {
	next := v.client.Play()
	if v.bout != nil && v.bout.play == next {
		return
	}
	if last := v.bout; last != nil {
		last.keep()
		if next == nil && !last.play.Over() {
			v.tellOfTheLobby()
		}
	}
	v.bout = nil
	if next != nil {
		v.bout, v.shown = newBout(v.shell, v.client, v.launcher.keeper, v.launcher.prefs), noScene
		if v.wantsASeat() {
			v.notices.say(v.howToGetASeat())
		}
	}
}

func (v *visit) tellOfTheLobby() {
	text := "The game has been stopped."
	if !v.leads() && len(v.room().Players) > 0 {
		text = v.nameOf(0) + " has stopped the game, and gone back to the lobby."
	}
	v.notices.say(text)
}

func (v *visit) keepGame() {
	if v.bout != nil {
		v.bout.keep()
	}
}

func (v *visit) stampTicket() {
	if !v.client.Joined() || !v.connected() {
		return
	}
	was := v.ticket
	if was.Link == "" || was.Token != v.room().Token {
		v.ticket.Link, v.ticket.Token = v.link(), v.room().Token
	}
	v.unreached = nil
	if v.ticket.Token != was.Token && v.ticket.Token != "" {
		v.launcher.store.KeepToken(v.room().Code, v.ticket.Token)
	}
	if was.Link == "" {
		v.log.Info("room", "text", v.ticket.Link)
	}
	if was.Link == "" && v.Host != nil {
		v.warn("the room's link is " + v.ticket.Link)
	}
	if v.Tickets != nil && v.ticket != was {
		v.Tickets.KeepTicket(v.ticket)
	}
}

// hangUp gives up the seat, and stops the server if it is this program's.
func (v *visit) hangUp() {
	v.client.Leave()
	if v.Tickets != nil {
		v.Tickets.KeepTicket(Ticket{})
	}
	if v.venue.Close != nil {
		v.venue.Close()
		v.venue.Close = nil
	}
}

// abandon leaves the room after a crash, and keeps the game if its mix can still be asked.
func (v *visit) abandon() {
	defer func() { _ = recover() }()
	defer v.hangUp()
	v.keepGame()
}

func (v *visit) toggleReady()   { v.client.Vote(!v.vote().Ready, v.vote().Restart) }
func (v *visit) toggleRestart() { v.client.Vote(v.vote().Ready, !v.vote().Restart) }

// propose is the quarter and restart keys: here they ask, and act when all have
// pressed one. It reports false if there is no longer a room to ask.
func (v *visit) propose() bool {
	switch {
	case !v.connected():
		return false
	case v.watching():
		v.notices.say("Only the players can start a game.")
	case v.bout == nil:
		v.toggleReady()
	case !v.canRestart():
		v.notices.say("There is nobody left to play again with.")
	default:
		v.toggleRestart()
	}
	return true
}

func (v *visit) canRestart() bool {
	stayed := slices.DeleteFunc(slices.Clone(v.room().Players), func(p protocol.Player) bool { return p.Presence == protocol.Gone })
	return v.connected() && !v.watching() && len(stayed) > 1
}

// goOnAlone leaves the room. Its game is then an ordinary one, with the computer in the empty seat.
func (v *visit) goOnAlone() {
	l, s := v.launcher, v.bout.session()
	if s.OutOfShips() {
		l.leave()
		return
	}
	l.resume(s)
}
