package settings

import (
	"slices"
	"strconv"

	"github.com/quarter/quarter/input"
)

// key is the value of one binding, by its index.
type key int

func (k key) Show(s *Settings) string    { return string(s.Keys[k].Key) }
func (k key) steps(s *Settings) []string { return []string{k.Show(s)} }
func (k key) allowed() string            { return `a key such as "d", "space" or "left"` }
func (k key) toml(s *Settings) string    { return strconv.Quote(k.Show(s)) }

func (k key) set(s *Settings, text string) bool {
	parsed, ok := input.ParseKey(text)
	if ok {
		s.Keys = slices.Clone(s.Keys)
		s.Keys[k].Key = parsed
	}
	return ok
}

// allFields is Fields, the server, and then a field for each key.
var allFields = slices.Concat(Fields, []Field{serverField}, keyFields())

func keyFields() (fields []Field) {
	for i, b := range input.DefaultBindings() {
		fields = append(fields, Field{Name: "keys." + b.Action, value: key(i)})
	}
	return fields
}

// clash finds two bindings that want one key. A flight key and a lettered one
// never clash here, because the lettered one makes way.
func clash(keys input.Bindings) (i, j int, found bool) {
	for j := range keys {
		for i := range j {
			if keys[i].Key == keys[j].Key && keys[i].Lettered == keys[j].Lettered {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

// Rebind puts an action on the key that the player pressed. Whatever was there
// takes the action's old key. It reports false, and changes nothing, if the
// choice cannot be written down for this layout.
func (s *Settings) Rebind(action string, pressed input.Key, layout input.Layout) bool {
	placed, keys := s.Keys.On(layout), slices.Clone(s.Keys)
	for i, b := range placed {
		switch {
		case b.Action == action:
			keys[i].Key = spelling(b, pressed, layout)
		case b.Key == pressed:
			keys[i].Key = spelling(b, placed.Key(action), layout)
		}
	}
	if _, _, clashes := clash(keys); clashes || keys.On(layout).Key(action) != pressed {
		return false
	}
	s.Keys = keys
	return true
}

// spelling returns what a binding must say in order to land on a key.
func spelling(b input.Binding, k input.Key, layout input.Layout) input.Key {
	if letter, ok := input.ParseKey(layout.Prints(k)); ok && b.Lettered {
		return letter
	}
	return k
}

// restartAction came after 1.0, whose players may have given its key to another command.
const restartAction = "commands.restart"

// spareKeys are more than there are bindings, the nearest to r first.
const spareKeys = "teuiogbvcla1234567890qwphm"

// makeWayForOlderCommands moves restart to a free key, if another command has its default.
func makeWayForOlderCommands(keys input.Bindings) {
	at := slices.IndexFunc(keys, func(b input.Binding) bool { return b.Action == restartAction })
	wanted := slices.ContainsFunc(keys[:at], func(b input.Binding) bool { return b.Lettered && b.Key == keys[at].Key })
	if !wanted || keys[at] != input.DefaultBindings()[at] {
		return
	}
	for _, letter := range spareKeys {
		if _, taken := keys.At(input.Key(letter)); !taken {
			keys[at].Key = input.Key(letter)
			return
		}
	}
}
