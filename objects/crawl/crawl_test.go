package crawl

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func said(r *spacetest.Rig) string {
	var lines []string
	for _, e := range r.Seen(Said) {
		lines = append(lines, e.Text)
	}
	return strings.Join(lines, "|")
}

func TestSplit(t *testing.T) {
	const keyColumns = 4
	long := strings.Repeat("é", columns)
	for _, c := range []struct {
		name     string
		messages []string
		want     string
	}{
		{"one string", []string{"a b"}, "a b"},
		{"line breaks", []string{"a\nb\r\n\nc\n"}, "a|b|c"},
		{"a list of either", []string{"a", "b\nc"}, "a|b|c"},
		{"empty messages", []string{"", " \n "}, ""},
		{"a full line", []string{long}, long},
		{"wrapping at a space", []string{"a " + long + " b"}, "a|" + long + "|b"},
		{"a placeholder is as wide as a key", []string{long[2*keyColumns:] + "{hyperspace} b"}, long[2*keyColumns:] + "{hyperspace}|b"},
		{"a word too long for a line", []string{long + "xy"}, long + "|xy"},
	} {
		if got := strings.Join(split(c.messages...), "|"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestEveryLineIsSpacedAlike(t *testing.T) {
	r := spacetest.New(New())
	r.Emit(space.Event{Kind: space.Message, Text: "a\nb"}, space.Event{Kind: space.Message}, space.Event{Kind: space.Message, Text: "c"})
	r.Run(500)
	lines := r.Seen(Said)
	if said(r) != "a|b|c" || lines[1].Tick-lines[0].Tick != lineTicks || lines[2].Tick-lines[1].Tick != lineTicks {
		t.Errorf("got %v", lines)
	}
}

func TestALineThatIsCrowdedByACueMakesRoom(t *testing.T) {
	r := spacetest.New(New())
	r.Emit(space.Event{Kind: space.Message, Text: "chatter"})
	r.Run(3)
	r.Do(func(_ *space.Tick, tx *space.Transaction) { tx.Add(Announce(Cues("a\nb\nc")...)) })
	r.Run(70)
	var picture space.Picture
	r.Draw(&picture)
	for i, l := range picture.Labels[1:] {
		if gap := picture.Labels[i].At.Y - l.At.Y; len(picture.Labels) != 4 || gap < pitch-0.01 || gap > pitch+0.01 {
			t.Errorf("of %d lines, %s is %v px below the last", len(picture.Labels), l.Text, gap)
		}
	}
}

// stagehand announces more when it hears action 1, and notes when it hears any.
type stagehand struct {
	space.Body
	heard []int
}

func (s *stagehand) Update(t *space.Tick, tx *space.Transaction) {
	for _, e := range t.Heard() {
		if e.Kind == Reached {
			if s.heard = append(s.heard, t.Now()); e.Value == 1 {
				tx.Add(Announce(Cue{"more", 2}))
			}
		}
	}
}

type thing struct {
	space.Body
	words string
}

func (*thing) Update(*space.Tick, *space.Transaction) {}
func (t *thing) Describe() string                     { return t.words }

const ships, others space.Layer = 1, 2

func thingAt(words string, layer space.Layer, x, y int) *thing {
	return &thing{space.Body{Pos: space.At(x, y), Layer: layer}, words}
}

func TestAnActionComesWithItsLineWhateverElseIsSaid(t *testing.T) {
	play := func(wording string, buttons input.Buttons) (ticks []int, hashes []uint64) {
		hand := &stagehand{}
		r := spacetest.New(New(), NewGuide(ships), hand, thingAt("", ships, 0, 0), thingAt(wording, others, 9, 9),
			Announce(Cue{Text: wording}, Cue{Text: wording}, Cue{"here comes a rock", 1}))
		for range 300 {
			r.Tap(buttons)
			hashes = append(hashes, r.Hash())
		}
		for i, words := range []string{"here comes a rock", "more"} {
			if at := slices.IndexFunc(r.Seen(Said), func(e spacetest.Entry) bool { return e.Text == words }); r.Seen(Said)[at].Tick != hand.heard[i] {
				t.Errorf("with %.9q, %q came on tick %d and its action on %d", wording, words, r.Seen(Said)[at].Tick, hand.heard[i])
			}
		}
		return hand.heard, hashes
	}
	wantTicks, wantHashes := play("hello", 0)
	for _, wording := range []string{"hello", "", "a\nb\nc", strings.Repeat("a long word ", 60)} {
		if ticks, hashes := play(wording, input.History|input.Query); !slices.Equal(ticks, wantTicks) || !slices.Equal(hashes, wantHashes) {
			t.Errorf("with %.9q the actions came on %v, not %v, or the hashes differ", wording, ticks, wantTicks)
		}
	}
}

func TestAnAnnouncerSpeaksOnceWhenItsMomentComes(t *testing.T) {
	ship := thingAt("", ships, 500, 0)
	r := spacetest.New(New(), ship, Announce(Cues("start")...), Announce(Cues("bang")...).On("bang"), Announce(Cues("zone")...).InZone(space.At(2, 0), 9*space.Px, ships))
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() {}, "start"},
		{func() { ship.Pos = space.At(1020, 0) }, "start|zone"},
		{func() { r.Emit(space.Event{Kind: "bang"}) }, "start|zone|bang"},
		{func() { r.Emit(space.Event{Kind: "bang"}) }, "start|zone|bang"},
	} {
		step.do()
		if r.Run(200); said(r) != step.want {
			t.Fatalf("got %q, want %q", said(r), step.want)
		}
	}
}

func TestHistoryReplaysTheOpeningAndTheLastFewOnceAndNoAction(t *testing.T) {
	objects := []space.Object{New()}
	for _, n := range []int{0, 1, 2, 3, 4, 3, 0} {
		objects = append(objects, Announce(Cue{fmt.Sprint(n, "a"), 7}, Cue{Text: fmt.Sprint(n, "b")}))
	}
	r := spacetest.New(objects...)
	r.Run(20 * lineTicks)
	r.Emit(space.Event{Kind: space.Message, Text: "ordinary"})
	r.Run(lineTicks)
	r.Log = nil
	for range 5 {
		r.Tap(input.History)
	}
	r.Run(40 * lineTicks)
	const want = "0a|0b|---|2a|2b|---|4a|4b|---|3a|3b"
	if page := strings.Join(History(r.Mix), "|"); said(r) != want || page != want || len(r.Seen(Reached)) > 0 {
		t.Errorf("said %q, the page has %q, actions %v", said(r), page, r.Seen(Reached))
	}
}

func TestNewsNeitherWaitsForTheHistoryNorMinglesWithIt(t *testing.T) {
	say := func(r *spacetest.Rig) { r.Emit(space.Event{Kind: space.Message, Text: "x\ny"}) }
	announce := func(r *spacetest.Rig) {
		r.Do(func(_ *space.Tick, tx *space.Transaction) { tx.Add(Announce(Cues("x", "y")...)) })
	}
	nothing := func(*spacetest.Rig) {}
	for _, c := range []struct {
		name           string
		before, during func(*spacetest.Rig)
		want           string
	}{
		{"a message cuts it short", nothing, say, "a|x|y"},
		{"so does an announcement", nothing, announce, "a|x|y"},
		{"what was waiting goes first", say, nothing, "x|y|a|b|c"},
	} {
		r := spacetest.New(New(), Announce(Cues("a", "b", "c")...))
		r.Run(5 * lineTicks)
		r.Log = nil
		c.before(r)
		r.Tap(input.History)
		c.during(r)
		if r.Run(10 * lineTicks); said(r) != c.want {
			t.Errorf("%s: said %q, want %q", c.name, said(r), c.want)
		}
	}
}

func TestTheGuideDescribesAndMarksTheNearestThing(t *testing.T) {
	for want, things := range map[string][]space.Object{
		"through the edge": {thingAt("inside", others, 100, 10), thingAt("through the edge", others, 1000, 760)},
		"":                 {thingAt("too far", others, 331, 10)},
	} {
		r := spacetest.New(append(things, New(), NewGuide(ships), thingAt("myself", ships, 10, 10))...)
		r.Tap(input.Query)
		r.Tap(input.Query)
		var during, after space.Picture
		r.Draw(&during)
		r.Run(markTicks)
		if r.Draw(&after); said(r) != want || (len(during.Strokes) > 0) != (want != "") || len(after.Strokes) > 0 {
			t.Errorf("said %q, want %q; %d strokes, and later %d", said(r), want, len(during.Strokes), len(after.Strokes))
		}
	}
}

func TestAQuietPlayerSeesOnlyWhatIsAskedForOrEssential(t *testing.T) {
	for crawl, want := range map[*Crawl]int{New(): 1, NewEssential(): 2} {
		r, picture := spacetest.New(crawl, Announce(Cues("hello")...)), space.Picture{Quiet: true}
		r.Run(100)
		r.Tap(input.History)
		if r.Draw(&picture); len(picture.Labels) != want {
			t.Errorf("%d lines, want %d", len(picture.Labels), want)
		}
	}
}
