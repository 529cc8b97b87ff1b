package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/quarter/quarter/space"
)

// Game describes a coin to the cabinet. Only Name and Coin are required.
type Game struct {
	// Name is what --coin takes: lower-case letters, digits and dashes.
	Name string
	// Title and About are the game's line on the menu and a sentence about it.
	Title, About string
	// Coin makes the object that starts the game, from the space.Coin that it embeds.
	Coin func(space.Coin) space.Object
	// Rules is the newest version of the game's rules; 0 means 1. A change to
	// play needs a new version, and the objects must go on playing the old ones.
	Rules   int
	Options []Option
	Seats   Seats
	Ranking Ranking
	// Daily makes the UTC date the default seed, and gives each seed its own
	// table of scores and its own ghost.
	Daily bool
}

// Seats says who plays a game.
type Seats int

// The ways to play.
const (
	Alone    Seats = iota
	Partners       // two, on the same side
	Rivals         // two, against each other
)

// Ranking says how a game's table of high scores is ordered.
type Ranking int

// The rankings.
const (
	ByScore  Ranking = iota
	ByTime           // only games that were won, the quickest first
	Unranked         // no table
)

// Option is a question that is settled before a game starts.
type Option struct {
	Name, Question string
	Choices        []Choice // the first is the default
	// Stages says that the choices are the game's waves, in order, and that the
	// option picks where to begin. The cabinet then remembers which the player
	// has finished, and offers to skip one.
	Stages bool
}

// Choice is one answer to an Option.
type Choice struct {
	Value, Label string
	// Pilot, from 1 to 3, has the computer fly the second ship with that skill.
	Pilot int
}

// Stamp returns the stamp for a new game, with defaults for the options not given.
func (g Game) Stamp(seed uint64, options map[string]string) (space.Stamp, error) {
	s := space.Stamp{Name: g.Name, Seed: seed, Rules: max(g.Rules, 1), Options: map[string]string{}}
	for _, o := range g.Options {
		s.Options[o.Name] = o.Choices[0].Value
	}
	maps.Copy(s.Options, options)
	return s, g.Check(s)
}

// Check reports why a stamp, perhaps from a file, is not one that this game can play.
func (g Game) Check(s space.Stamp) error {
	if newest := max(g.Rules, 1); s.Rules < 1 || s.Rules > newest {
		return fmt.Errorf("it is played by version %d of the rules of %s, and this program knows 1 to %d", s.Rules, g.Name, newest)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		i := slices.IndexFunc(g.Options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return fmt.Errorf("%s has no option %.30q%s", g.Name, name, hint(g.Options, func(o Option) string { return o.Name }))
		}
		if _, ok := g.Options[i].Chosen(s); !ok {
			return fmt.Errorf("%s cannot be %.30q%s", name, s.Options[name], hint(g.Options[i].Choices, func(c Choice) string { return c.Value }))
		}
	}
	return nil
}

// Chosen returns the choice that a stamp makes.
func (o Option) Chosen(s space.Stamp) (Choice, bool) {
	for _, c := range o.Choices {
		if c.Value == s.Options[o.Name] {
			return c, true
		}
	}
	return Choice{}, false
}

// Find returns the game with a name.
func Find(games []Game, name string) (Game, error) {
	for _, g := range games {
		if g.Name == name {
			return g, nil
		}
	}
	return Game{}, fmt.Errorf("there is no coin called %.30q%s", name, hint(games, func(g Game) string { return g.Name }))
}

func hint[T Game | Option | Choice](known []T, name func(T) string) string {
	if len(known) == 0 {
		return ""
	}
	names := make([]string, len(known))
	for i, k := range known {
		names[i] = name(k)
	}
	return " (try " + strings.Join(names, ", ") + ")"
}
