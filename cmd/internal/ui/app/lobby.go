package app

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/ui/controls"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const linkSpot = "link"

// lobby is a room between games: who is there, what is to be played, and how to bring a friend.
type lobby struct {
	base
	menu
	visit   *visit
	link    string
	code    qrCode
	choices []protocol.Choice
}

func newLobby(v *visit) *lobby {
	return &lobby{base: base{shell: v.shell, name: "lobby"}, visit: v, link: v.link(), code: newQRCode(v.link()), choices: v.choices()}
}

func (l *lobby) Opaque() bool { return true }

func (l *lobby) update(time.Duration) {
	if v := l.visit; v.toName && !v.watching() {
		v.toName = false
		v.askForInitials(&l.base)
	}
	l.Enter()
}

func (l *lobby) Enter() {
	v := l.visit
	var items []item
	if !v.watching() {
		items = append(items, item{label: "Ready", value: yesOrNo(v.vote().Ready), about: "The game starts when everyone is ready.", do: v.toggleReady})
	}
	items = append(items, l.gameItems()...)
	if v.clipboard != nil {
		items = append(items, item{label: "Copy the link", about: "Anyone who has it can play, or watch when the seats are full.", do: l.copyLink})
	}
	l.set(append(items, v.initialsItem(&l.base), item{label: "Leave", do: func() { v.askToLeave(&l.base) }})...)
}

// gameItems are the game and its options, which only the first player can change.
func (l *lobby) gameItems() []item {
	choice := l.visit.room().Choice
	g := l.words.game(choice.Coin)
	at := slices.IndexFunc(l.choices, func(c protocol.Choice) bool { return c.Coin == choice.Coin })
	about := g.About
	if choice.Race {
		about = "A race for up to eight, on the same rocks, with the others as ghosts."
	}
	items := []item{l.chooser("Game", titleOf(g), about, at, l.choices)}
	for _, option := range g.Options {
		chosen, _ := option.Chosen(space.Stamp{Options: choice.Options})
		values, choices := variants(g, choice, option)
		if len(choices) > 1 {
			label := controls.Capital(option.Name)
			value := choiceName(g, option.Name, chosen.Value)
			items = append(items, l.chooser(label, value, cmp.Or(chosen.Label, option.Question), slices.Index(values, chosen.Value), choices))
		}
	}
	return items
}

// variants returns the values of an option that a room can play, and the choice with each.
func variants(g game.Game, choice protocol.Choice, option game.Option) (values []string, choices []protocol.Choice) {
	for _, c := range option.Choices {
		options := map[string]string{}
		maps.Copy(options, choice.Options)
		options[option.Name] = c.Value
		if variant, err := client.Choice(g, options); err == nil {
			variant.Seed, variant.Rules = choice.Seed, choice.Rules
			values, choices = append(values, c.Value), append(choices, variant)
		}
	}
	return values, choices
}

func (l *lobby) chooser(label, value, about string, at int, choices []protocol.Choice) item {
	it := item{label: label, value: value, about: about}
	if l.visit.leads() && len(choices) > 0 {
		it.adjust = func(by int) { l.visit.client.Choose(choices[(max(at, 0)+by+len(choices))%len(choices)]) }
		it.do = func() { it.adjust(1) }
	}
	return it
}

func (l *lobby) copyLink() {
	l.visit.clipboard.Copy(l.link)
	l.notices.say("The link has been copied.")
}

func (l *lobby) press(p controls.Press) {
	copies := p.Kind == controls.Down && p.Held&(controls.Control|controls.Super) != 0 && p.Means() == "c"
	switch {
	case backsOut(p):
		l.confirm("Leave the room?", "", l.visit.launcher.leave)
	case (copies || p.ClickedOn(linkSpot)) && l.visit.clipboard != nil:
		l.copyLink()
	default:
		l.menu.press(p, l.mixer)
	}
}
