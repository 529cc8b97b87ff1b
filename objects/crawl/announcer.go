package crawl

import "github.com/quarter/quarter/space"

// Cue is one turn of the crawl: a message, and an action that takes effect as
// the message appears. Either may be left out.
type Cue struct {
	Text string
	// Action, unless 0, comes back as the Value of a Reached event. What it
	// means is up to the object that listens for it, which may announce more.
	Action int
}

// Cues makes cues of messages that have no actions.
func Cues(messages ...string) (cues []Cue) {
	for _, text := range messages {
		cues = append(cues, Cue{Text: text})
	}
	return cues
}

// Announcer says its cues once, when its moment comes, and leaves.
// The history button can play its words again, but never its actions.
type Announcer struct {
	space.Body
	cues   []Cue
	on     space.EventKind
	zone   space.Fixed
	layers space.Layer
}

func init() { space.Register[Announcer]("announcer") }

// Announce returns an announcer that speaks as soon as it is in the mix.
func Announce(cues ...Cue) *Announcer { return &Announcer{cues: cues} }

// On makes the announcer wait for an event.
func (a *Announcer) On(kind space.EventKind) *Announcer {
	a.on = kind
	return a
}

// InZone makes the announcer wait for something on the layers to come within radius of a place.
func (a *Announcer) InZone(centre space.Vec, radius space.Fixed, layers space.Layer) *Announcer {
	a.Pos, a.zone, a.layers = centre, radius, layers
	return a
}

// Update speaks if the moment has come.
func (a *Announcer) Update(t *space.Tick, tx *space.Transaction) {
	if a.on != "" && !t.Happened(a.on) || a.layers != 0 && !t.AnyNear(a.Pos, a.zone, a.layers) {
		return
	}
	tx.Remove(a)
	t.Emit(space.Event{Kind: announced})
	for _, c := range a.cues {
		t.Emit(space.Event{Kind: queued, Text: c.Text, Value: c.Action})
	}
}

// State lists the announcer's fields.
func (a *Announcer) State(s space.State) {
	cueState(s, &a.cues)
	s.Text("on", (*string)(&a.on))
	space.Int(s, "zone", &a.zone, 0, space.Width)
	space.Int(s, "layers", &a.layers, 0, space.AnyLayer)
}
