package app

import (
	"slices"
	"strconv"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
)

// scores shows one table at a time. Any of its games can be watched, and signed if it has not been.
type scores struct {
	base
	menu
	kept     *keep.Library
	remember func(keep.Facts)
	main     string // the first game's table
	watch    func(*keep.Entry)
	names    []string
	current  int // of the names
	version  int // of the library, as last asked for
	reading  bool
	shown    keep.Table
	heading  string
}

func newScores(sh shell, kept *keep.Library, remember func(keep.Facts), main string, watch func(*keep.Entry)) *scores {
	return &scores{base: base{shell: sh, name: "scores"}, kept: kept, remember: remember, main: main, watch: watch}
}

func (s *scores) Enter() {
	s.names = []string{s.main}
	s.read()
	s.fill()
}

// read finds the other tables, of which there may be thousands, outside the frame.
func (s *scores) read() {
	s.version, s.reading = s.kept.Version(), true
	s.tasks.start(func() func() {
		others := slices.DeleteFunc(s.kept.TableNames(), func(name string) bool { return name == s.main })
		return func() {
			shown := s.names[s.current]
			s.names = slices.Insert(others, 0, s.main)
			s.current = max(slices.Index(s.names, shown), 0)
			s.reading = false
			s.fill()
		}
	})
}

func (s *scores) update(time.Duration) {
	if !s.reading && s.version != s.kept.Version() {
		s.read()
	}
}

func (s *scores) fill() {
	name := s.names[s.current]
	s.shown, s.heading = s.kept.Table(name), s.words.table(name)
	var items []item
	for i, score := range s.shown {
		wave := s.words.game(score.Coin.Name).Wave + " " + strconv.Itoa(score.Wave)
		items = append(items, item{
			label: strconv.Itoa(i + 1), cells: []string{score.Name(), score.Result(), wave, day(score.Date)},
			about: scoreNote(score), do: func() { s.watch(score) },
		})
	}
	s.set(items...)
}

func (s *scores) unsigned() bool { return len(s.shown) > 0 && s.shown[s.at].Initials == "" }

func (s *scores) sign() {
	score := s.shown[s.at]
	s.ask(newInitials(s.shell, s.kept.Profile().Initials), func(a answer) {
		s.remember(score.Signed(a.text))
		s.fill()
	})
}

func (s *scores) press(p controls.Press) {
	switch across, _ := arrow(p); {
	case backsOut(p) || chooses(p) && len(s.shown) == 0:
		s.stack.Cancel()
	case p.ClickedOn(signSpot):
		s.moveTo(p.Spot.Index)
		s.sign()
	case p.Kind == controls.Down && p.Command == controls.More && s.unsigned():
		s.sign()
	case across != 0:
		s.current, s.at = (s.current+across+len(s.names))%len(s.names), 0
		s.fill()
	default:
		s.menu.press(p, s.mixer)
		return
	}
	s.mixer.Click(false)
}

// signSpot is beside each unsigned score, since a tap on the row itself watches it.
const signSpot = "sign"

func (s *scores) draw(c *vector.Canvas) {
	if s.covered {
		return
	}
	hints := "{confirm} watch     {back} back"
	if s.unsigned() {
		hints = "{more} sign     " + hints
	}
	if len(s.names) > 1 {
		hints = "{menu.left} {menu.right} other tables     " + hints
	}
	y := panel(c, 780, 560, "HIGH SCORES", hints)
	c.Text(middle, y+2, within(700, verbatim(centred(itemSize, 1))), s.heading)
	if len(s.shown) == 0 {
		drawHints(c, middle, y-150, centred(itemSize, soft), "None yet. {quarter} inserts a quarter.")
		return
	}
	half, top := 250.0, y-46
	s.menu.draw(c, middle-half, middle+half, top)
	for i, score := range s.shown {
		if score.Initials == "" {
			x, y := middle+half+62, top-rowPitch*float64(i)
			c.Text(x, y+1, left(smallSize, faint), "sign")
			c.MarkButton(rowAt(x+16, x+56, y), signSpot, i)
		}
	}
	c.Text(middle, top-rowPitch*keep.TableSize-6, centred(smallSize, soft), s.about())
}
