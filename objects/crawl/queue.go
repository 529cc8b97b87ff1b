package crawl

import (
	"slices"

	"github.com/quarter/quarter/space"
)

const (
	lineTicks = 62 // from one line to the next
	columns   = 56
	maxQueued = 200 // of lines, and of cues
	maxAction = 1_000_000
)

// source is why a line is in the queue. Lower ones go first, but replayed
// lines go behind all that are waiting.
type source int

const (
	cued source = iota
	answer
	replayed
	ordinary
)

type line struct {
	text   string
	source source
}

// queue has one job: to give the next line when there is room.
//
// Cues keep strict time: each takes one turn, whatever its text and whatever
// else is waiting, so nothing that is said can move an action. A cue of several
// lines says them quicker. All other lines wait for a turn that no cue wants.
type queue struct {
	cues    []Cue
	cueWait int // ticks until the next cue is due

	lines    []line
	lineWait int // ticks until there is room
	cuePace  int // ticks between the lines of the current cue
}

// split is the one place where messages become lines.
func split(messages ...string) (lines []string) {
	for _, message := range messages {
		lines = append(lines, space.Wrap(message, columns)...)
	}
	return lines
}

// add queues messages behind all lines that matter as much or more.
func (q *queue) add(from source, messages ...string) {
	at := 0
	for at < len(q.lines) && (q.lines[at].source <= from || from == replayed) {
		at++
	}
	for i, text := range split(messages...) {
		q.lines = slices.Insert(q.lines, at+i, line{text, from})
	}
	q.lines = q.lines[:min(len(q.lines), maxQueued)]
}

func (q *queue) addCue(c Cue) {
	if len(q.cues) < maxQueued {
		q.cues = append(q.cues, c)
	}
}

func (q *queue) holds(from source) bool {
	return slices.ContainsFunc(q.lines, func(l line) bool { return l.source == from })
}

func (q *queue) drop(from source) {
	q.lines = slices.DeleteFunc(q.lines, func(l line) bool { return l.source == from })
}

// tick returns the line that enters now, if any, and the action, if any, of a
// cue whose first line will enter on the next tick. An event takes one tick to
// be heard, so the two take effect together.
func (q *queue) tick() (next line, action int) {
	q.cueWait, q.lineWait = max(q.cueWait-1, 0), max(q.lineWait-1, 0)
	if len(q.cues) > 0 && q.cueWait == 0 {
		cue := q.cues[0]
		q.cues = slices.Delete(q.cues, 0, 1)
		q.add(cued, cue.Text)
		q.cueWait, q.lineWait, q.cuePace = lineTicks, 0, (lineTicks-1)/max(len(split(cue.Text)), 1)
		return line{}, cue.Action
	}
	if len(q.lines) == 0 || q.lineWait > 0 || len(q.cues) > 0 && q.lines[0].source != cued {
		return line{}, 0
	}
	next = q.lines[0]
	q.lines, q.lineWait = slices.Delete(q.lines, 0, 1), lineTicks
	if q.holds(cued) {
		q.lineWait = q.cuePace
	}
	return next, 0
}

func (q *queue) state(s space.State) {
	cueState(s, &q.cues).Count("cue_wait", &q.cueWait)
	s = s.Look()
	space.List(s, "lines", &q.lines, maxQueued, (*line).state)
	s.Count("line_wait", &q.lineWait)
	s.Count("cue_pace", &q.cuePace)
}

func (l *line) state(s space.State) {
	s.Text("text", &l.text)
	space.Int(s, "source", &l.source, cued, ordinary)
}

// cueState visits cues. They decide play only if one holds an action; the
// State returned is for whatever else matters only then.
func cueState(s space.State, cues *[]Cue) space.State {
	if !slices.ContainsFunc(*cues, func(c Cue) bool { return c.Action != 0 }) {
		s = s.Look()
	}
	space.List(s, "cues", cues, maxQueued, func(c *Cue, s space.State) {
		s.Text("text", &c.Text)
		space.Int(s, "action", &c.Action, -maxAction, maxAction)
	})
	return s
}
