package controls

import (
	"maps"
	"unicode"
	"unicode/utf8"

	"github.com/quarter/quarter/input"
)

// The keys of the controls on a touch screen.
const (
	TouchLeft    input.Key = "touch left"
	TouchRight   input.Key = "touch right"
	TouchThrust  input.Key = "touch thrust"
	TouchFire    input.Key = "touch fire"
	TouchFifth   input.Key = "touch fifth"
	TouchQuery   input.Key = "touch query"
	TouchHistory input.Key = "touch history"
	TouchPause   input.Key = "touch pause"
	TouchQuarter input.Key = "touch quarter"
)

// BrowserBack is a browser's own Back: its button, or a swipe.
const BrowserBack input.Key = "browser back"

// touchKeys are their meanings.
var touchKeys = map[input.Key]Press{
	TouchLeft: {Button: input.Left}, TouchRight: {Button: input.Right},
	TouchThrust: {Button: input.Thrust}, TouchFire: {Button: input.Fire}, TouchFifth: {Button: input.Hyperspace},
	TouchQuery: {Button: input.Query}, TouchHistory: {Button: input.History},
	TouchPause: {Command: Pause}, TouchQuarter: {Command: Quarter}, BrowserBack: {Command: Back},
}

// touchNames are what prompts call them.
var touchNames = map[string]string{
	"left": "<", "right": ">", "thrust": "Thrust", "fire": "Fire", "query": "?", "history": "Repeat",
	"pause": "Pause", "quarter": "New game", "restart": "New game",
}

// OnTouch reports whether the player last used a finger.
func (c *Controls) OnTouch() bool { return c.onTouch }

// NameFifth gives the fifth flight button the label that it has on a touch screen.
func (c *Controls) NameFifth(label string) {
	if label != c.fifth {
		c.fifth, c.touchNames = label, nil
	}
}

// Fifth returns that label.
func (c *Controls) Fifth() string { return c.fifth }

// Capital returns a game's label as a touch control shows it.
func Capital(label string) string {
	first, size := utf8.DecodeRuneInString(label)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + label[size:]
}

// namesOnTouch returns the keys' names, with the touch controls in their place.
func (c *Controls) namesOnTouch(keys map[string]string) map[string]string {
	if c.touchNames == nil {
		c.touchNames = maps.Clone(keys)
		maps.Copy(c.touchNames, touchNames)
		c.touchNames["hyperspace"] = Capital(c.fifth)
	}
	return c.touchNames
}
