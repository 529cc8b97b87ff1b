// Package crawl shows messages as lines that float up and fade.
//
// Any object says something by emitting a space.Message event. An [Announcer]
// says things that are worth hearing again, and can time actions to its words.
// A [Guide] answers the query button. Nothing that is said changes a game's
// hash. Nor does a press of query or history, unless another object watches for
// it, as Flight School's teacher does.
package crawl

import (
	"slices"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
)

// The events of the crawl.
const (
	Said    space.EventKind = "say"    // Text has entered the crawl
	Reached space.EventKind = "action" // the crawl has reached a Cue whose Action is Value

	announced space.EventKind = "announcement" // the cues that follow are one announcer's
	queued    space.EventKind = "cue"
	answered  space.EventKind = "answer"
)

// The crawl keeps to the foot of the field, away from the action.
const (
	left, bottom = 36.0, 4.0
	pitch        = 23.0 // px between lines
	textSize     = 14
	topRow       = 4.7 // a line has faded away when it is pushed this high
	lifeTicks    = 7 * lineTicks
	fadeInTicks  = 12.0
	hurry        = 8 // extra ticks of rise, each tick, for a line that is in the way
)

// Crawl shows the lines, and keeps the announcements for the history button.
type Crawl struct {
	space.Body
	optional bool
	queue    queue
	history  history
	shown    []shown // oldest first
}

type shown struct {
	line
	age int
}

func init() { space.Register[Crawl]("crawl") }

// New returns a crawl for a game that can be played without it: a player who
// has turned messages off sees only what they ask for.
func New() *Crawl { return &Crawl{optional: true} }

// NewEssential returns a crawl that is always shown.
func NewEssential() *Crawl { return &Crawl{} }

// Update listens, and lets the next line in if there is room.
func (c *Crawl) Update(t *space.Tick, _ *space.Transaction) {
	c.listen(t.Heard())
	if (t.Pressed(0) | t.Pressed(1)).Has(input.History) && !c.queue.holds(replayed) {
		c.queue.add(replayed, c.history.messages()...)
	}
	c.rise()
	next, action := c.queue.tick()
	if next.text != "" {
		c.shown = append(c.shown, shown{line: next})
		t.Emit(space.Event{Kind: Said, Text: next.text})
	}
	if action != 0 {
		t.Emit(space.Event{Kind: Reached, Value: action})
	}
}

func (c *Crawl) listen(events []space.Event) {
	for i, e := range events {
		if e.Kind == space.Message || e.Kind == answered || e.Kind == announced {
			c.queue.drop(replayed) // news neither waits for old lines nor mingles with them
		}
		switch e.Kind {
		case space.Message:
			c.queue.add(ordinary, e.Text)
		case answered:
			c.queue.drop(answer)
			c.queue.add(answer, e.Text)
		case announced:
			var texts []string
			for _, cue := range events[i+1:] {
				if cue.Kind != queued {
					break
				}
				c.queue.addCue(Cue{cue.Text, cue.Value})
				texts = append(texts, cue.Text)
			}
			c.history.retain(texts)
		}
	}
}

// rise moves every line up. A cue does not wait for room, so a line may find
// another close beneath it; it then hurries until the spacing is right again.
func (c *Crawl) rise() {
	for i := len(c.shown) - 1; i >= 0; i-- {
		c.shown[i].age++
		if i+1 < len(c.shown) {
			c.shown[i].age += min(max(c.shown[i+1].age+lineTicks-c.shown[i].age, 0), hurry)
		}
	}
	c.shown = slices.DeleteFunc(c.shown, func(s shown) bool { return s.age >= lifeTicks })
}

// History returns the lines that the history button would play in a mix.
func History(m *space.Mix) []string {
	for _, o := range m.Objects() {
		if c, ok := o.(*Crawl); ok {
			return split(c.history.messages()...)
		}
	}
	return nil
}

// State lists the crawl's fields.
func (c *Crawl) State(s space.State) {
	c.queue.state(s)
	s = s.Look()
	s.Bool("optional", &c.optional)
	c.history.state(s)
	space.List(s, "shown", &c.shown, lifeTicks, func(l *shown, s space.State) {
		l.state(s)
		space.Int(s, "age", &l.age, 0, lifeTicks)
	})
}

// Draw writes the lines. Each floats up into the lowest row, and goes higher
// only to make room for the next, so a hint on its own stays at the foot.
func (c *Crawl) Draw(p space.Pen) {
	var row float64
	for _, l := range c.shown {
		row += c.room(p, l)
	}
	for _, l := range c.shown {
		age := float64(l.age+1) - p.Lag()
		if bright := min(age/fadeInTicks, 0.9, (lifeTicks-age)/(2*lineTicks), topRow-row); bright > 0 && !c.hides(p, l) {
			p.Overlay().Aside("").Dim(bright).Text(space.Point{X: left, Y: p.Foot() + bottom + row*pitch}, textSize, space.AlignLeft, l.text)
		}
		row -= c.room(p, l)
	}
}

// room returns how much of a row a line has taken so far.
func (c *Crawl) room(p space.Pen, l shown) float64 {
	switch {
	case c.hides(p, l):
		return 0
	case p.Calm(): // they keep still between lines
		return 1
	}
	return min((float64(l.age+1)-p.Lag())/lineTicks, 1)
}

func (c *Crawl) hides(p space.Pen, l shown) bool {
	return c.optional && p.Quiet() && (l.source == cued || l.source == ordinary)
}
