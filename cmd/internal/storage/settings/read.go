package settings

import (
	"fmt"

	"github.com/quarter/quarter/input"
)

// Read returns the settings in text, and what was wrong with it, line by line.
// Whatever is missing or wrong keeps its default.
func Read(text string) (s Settings, problems []error) {
	s, lineOf, problems := parse(text).settings()
	return s, append(problems, settleClashes(s.Keys, lineOf)...)
}

// settings returns what the document asks for, though its keys may clash, and
// the line that each field was taken from.
func (d *document) settings() (s Settings, lineOf map[string]int, problems []error) {
	s, lineOf = Default(), map[string]int{}
	for _, e := range d.entries {
		if err := e.apply(&s, lineOf); err != nil {
			problems = append(problems, fmt.Errorf("line %d: %w", e.line, err))
		}
	}
	return s, lineOf, problems
}

func (e entry) apply(s *Settings, lineOf map[string]int) error {
	if e.err != nil {
		return e.err
	}
	f, ok := e.field()
	if !ok {
		return fmt.Errorf("there is no setting called %.40q", e.section+e.name)
	}
	if !f.set(s, e.valueFor(f)) {
		return fmt.Errorf("%s is %.30q but must be %s; using %s", e.name, e.value, f.allowed(), f.toml(s))
	}
	earlier := lineOf[f.Name]
	lineOf[f.Name] = e.line
	if earlier > 0 {
		return fmt.Errorf("%s was already set on line %d; using this one", e.name, earlier)
	}
	return nil
}

// settleClashes puts changed keys back to their defaults until no two clash.
func settleClashes(keys input.Bindings, lineOf map[string]int) (problems []error) {
	defaults := input.DefaultBindings()
	for {
		makeWayForOlderCommands(keys)
		i, j, found := clash(keys)
		if !found {
			return problems
		}
		if keys[j] == defaults[j] {
			i, j = j, i
		}
		problems = append(problems, fmt.Errorf("line %d: %q is already the key for %s; using %q for %s",
			lineOf["keys."+keys[j].Action], keys[j].Key, keys[i].Action, defaults[j].Key, keys[j].Action))
		keys[j] = defaults[j]
	}
}
