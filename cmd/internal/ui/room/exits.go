package room

import (
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
)

// waysOut are the rows that end a room's game for good.
func (v *visit) waysOut() (rows []kit.Row) {
	if v.leads() && v.connected() {
		rows = append(rows, kit.Row{Label: "Back to the lobby", About: "For everyone, to choose a game or let a friend in.", Do: v.askToGoBack})
	}
	return append(rows, kit.Row{Label: "Leave", About: "The game is kept, in Recent games.", Do: v.askToLeave})
}

// othersPlay reports whether somebody else has a seat in a game that is not over.
func (v *visit) othersPlay() bool {
	return v.bout != nil && !v.client.Finished() && v.otherPlayers() > 0
}

func (v *visit) otherPlayers() (others int) {
	for seat, p := range v.room().Players {
		if seat != v.room().Seat && p.Presence != protocol.Gone {
			others++
		}
	}
	return others
}

// askToGoBack asks first if that would stop somebody else's game.
func (v *visit) askToGoBack() {
	goBack := func() { v.client.Choose(v.room().Choice) }
	if !v.othersPlay() {
		goBack()
		return
	}
	v.Confirm("Stop the game for everyone?", "Each of you can go on with it alone, from Continue.", goBack)
}

// costOfLeaving says what leaving would do to the others, or returns "" if nothing.
func (v *visit) costOfLeaving() string {
	switch {
	case !v.connected():
		return ""
	case v.venue.Close != nil && v.otherPlayers()+v.room().Watchers > 0:
		return "It is on this computer, so it closes for everyone."
	case v.othersPlay() && v.bout.match != nil && !v.watching():
		return "The game stops for the other player too."
	}
	return ""
}

// askToLeave asks first only if the others would suffer by it.
func (v *visit) askToLeave() {
	if cost := v.costOfLeaving(); cost != "" {
		v.Confirm("Leave the room?", cost, v.Leave)
		return
	}
	v.Leave()
}

// askBeforeLeaving is the back key, which may be one press too many.
func (v *visit) askBeforeLeaving() { v.BeforeLeaving(v.Leave) }
