package keep

import (
	"cmp"
	"strconv"

	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/space"
)

// Entry is one game as the player's lists, tables and figures show it.
type Entry struct {
	// Header has the player's own side of the game.
	replay.Header
	// Record is "" for a game that is known only from an old score or history. Source then names the facts that tell of it.
	Record, Source Name
	// Hides are the records that this one goes on from, or repeats.
	Hides []Name

	Table    string
	Timed    bool // the table ranks by Ticks, not Score
	Initials string

	Listed  bool // among the player's games: it is neither a slot nor a trifle
	Counted bool // in the history
	Ranked  bool // it competes for its table

	weighty bool // it has scored, in a game whose points are not only practice
}

// compareAge orders entries by when they were played, in the same way on every computer.
func (e *Entry) compareAge(other *Entry) int {
	if order := e.Date.Compare(other.Date); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(e.Own.Serial, other.Own.Serial), cmp.Compare(e.ID, other.ID),
		cmp.Compare(e.Record, other.Record), cmp.Compare(e.Ticks, other.Ticks), cmp.Compare(e.Score, other.Score))
}

// Verified reports whether a replay bears the entry out.
func (e *Entry) Verified() bool { return e.Record != "" }

// Plain reports whether the entry is verified and unmarked.
func (e *Entry) Plain() bool { return e.Verified() && !e.Marks.Any() }

// Resumable reports whether the player can go on with the game as their own.
func (e *Entry) Resumable() bool {
	return e.Own.Role == replay.Played && !e.Own.Ended && e.Own.Slot == 0
}

// Copy reports whether the game went on from a slot or a replay, and so repeats a part of another.
func (e *Entry) Copy() bool { return e.Marks.Reloaded || e.Marks.TakenOver }

// Name returns the initials for show, with a star if the game is marked, or a question mark if it is not verified.
func (e *Entry) Name() string {
	name := cmp.Or(e.Initials, "---")
	if e.Marks.Any() {
		name += "*"
	}
	if !e.Verified() {
		name += "?"
	}
	return name
}

// Result returns the figure that the entry is ranked by, for show.
func (e *Entry) Result() string {
	if e.Timed {
		return string(space.AppendTime(nil, e.Ticks))
	}
	return strconv.Itoa(e.Score)
}

// Signed returns the facts that put initials on the entry, and remember them for the next.
func (e *Entry) Signed(initials string) Facts {
	signature := &Signature{ID: e.ID, Record: e.Record}
	if !e.Verified() {
		signature.Date = e.Date
	}
	return Facts{Initials: initials, Signature: signature}
}
