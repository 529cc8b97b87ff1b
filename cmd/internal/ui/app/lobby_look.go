package app

import (
	"cmp"
	"fmt"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// The lobby has the link on top, the seats and the menu on the left, and the QR code on the right.
const (
	lobbyLeft, lobbyRight = 48.0, 620.0
	seatsTop, seatsBottom = 610.0, 450.0
	codeX, codeSide       = 822.0, 310.0
)

func (l *lobby) draw(c *vector.Canvas) {
	if l.covered {
		return
	}
	v := l.visit
	c.Text(middle, 716, centred(bodySize, soft), "Send a friend this link")
	c.Text(middle, 664, inked(space.Player1Ink, within(930, verbatim(centred(28, 1)))), l.link)
	c.MarkButton(vector.Rect{Left: 32, Right: vector.Width - 32, Bottom: 640, Top: 708}, linkSpot, 0)

	l.drawSeats(c)
	l.menu.draw(c, lobbyLeft+44, lobbyRight-12, 396)
	c.Text(middle, 136, within(930, centred(smallSize, soft)), l.about())

	bottom := l.code.draw(c, codeX, seatsTop, codeSide)
	for i, line := range space.Wrap(cmp.Or(v.venue.Note, "or let them scan this, to play in a browser"), 26) {
		c.Text(codeX, bottom-32-22*float64(i), within(codeSide+30, verbatim(centred(smallSize, soft))), line)
	}
	c.Text(middle, 96, inked(space.FireInk, within(930, verbatim(centred(bodySize, 1)))), l.status())
	drawHints(c, middle, 50, centred(smallSize, soft), "{confirm} choose     {back} leave")
}

// status says what the room is waiting for.
func (l *lobby) status() string {
	v, room := l.visit, l.visit.room()
	text := "Waiting for the others to be ready"
	switch problem := v.client.Unplayable(); {
	case v.unheard():
		return "Connecting again..."
	case problem != nil:
		return problem.Error()
	case v.wantsASeat():
		text = "The seats are taken. You get the first that is free"
	case v.watching():
		text = "You will watch the next game"
	case len(room.Players) < input.Players:
		text = "Waiting for a friend"
	case !v.vote().Ready:
		text = "Choose Ready to start"
	}
	if room.Watchers > 0 {
		text += fmt.Sprintf("   (%d watching)", room.Watchers)
	}
	return text
}

func (l *lobby) drawSeats(c *vector.Canvas) {
	const gap = 12.0
	seats := l.visit.room().Choice.Seats()
	across := min(seats, 4)
	width := (lobbyRight - lobbyLeft + gap) / float64(across)
	height := (seatsTop - seatsBottom + gap) / float64(seats/across)
	for seat := range seats {
		x, top := lobbyLeft+width*float64(seat%across), seatsTop-height*float64(seat/across)
		l.drawSeat(c, seat, vector.Rect{Left: x, Right: x + width - gap, Bottom: top - height + gap, Top: top})
	}
}

// drawSeat draws a card: large, with the player's ship, for one of two, and small for a racer.
func (l *lobby) drawSeat(c *vector.Canvas, seat int, card vector.Rect) {
	v, room := l.visit, l.visit.room()
	x, y, width := (card.Left+card.Right)/2, (card.Bottom+card.Top)/2, card.Right-card.Left-16
	if seat >= len(room.Players) {
		c.Box(card, 0.25)
		c.Text(x, y-smallSize/2, centred(smallSize, faint), "free")
		return
	}
	player, name := room.Players[seat], v.nameOf(seat)
	state, frame := within(width, centred(smallSize, soft)), faint
	if player.Vote.Ready {
		state, frame = inked(space.PickupInk, within(width, centred(smallSize, 1))), 1
	}
	c.Box(card, frame)
	if seat == room.Seat {
		name += " (you)"
	}
	trip := fmt.Sprintf("%d ms", player.Trip)
	if room.Choice.Race {
		c.Text(x, y+12, inked(space.Player1Ink, within(width, verbatim(centred(bodySize, 1)))), name)
		c.Text(x, y-9, state, cmp.Or(v.stateOf(seat), "not ready"))
		c.Text(x, y-28, centred(smallSize-2, faint), trip)
		return
	}
	ink := space.PlayerInk(seat)
	drawEmblem(c, x, y+46, 1.5*float64(1-2*seat), ink)
	c.Text(x, y-12, inked(ink, within(width, verbatim(centred(headingSize, 1)))), name)
	c.Text(x, y-42, state, cmp.Or(v.stateOf(seat), "not ready"))
	c.Text(x, y-66, centred(smallSize-2, faint), trip)
}
