package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/quarter/quarter/input"
)

// line is a line of the file. Each is read by itself, so that one mistake
// costs one setting and can be told by its number.
type line struct {
	section     string
	name, value string // both "" for a header, a comment or a blank
	comment     string // after the value
	err         error
}

func scan(text string) (lines []line) {
	section := ""
	for raw := range strings.SplitSeq(text, "\n") {
		var l line
		raw = strings.TrimSpace(raw)
		switch name, value, assigns := strings.Cut(raw, "="); {
		case raw == "" || raw[0] == '#':
		case raw[0] == '[':
			header, _, _ := strings.Cut(raw[1:], "]")
			section = tidy(header) + "."
		case assigns && tidy(name) != "":
			l.name = tidy(name)
			l.value, l.comment = decode(value)
		default:
			l.err = errors.New("this is not of the form name = value")
		}
		l.section = section
		lines = append(lines, l)
	}
	return lines
}

func tidy(name string) string {
	name = strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "", "-", "_").Replace(name)
	return british(strings.ToLower(name))
}

// word is any TOML value, as text.
type word string

func (w *word) UnmarshalText(text []byte) error {
	*w = word(text)
	return nil
}

// decode reads a TOML value, or failing that the bare word that was meant.
func decode(text string) (value, comment string) {
	value, comment, commented := strings.Cut(text, "#")
	if commented {
		comment = " #" + comment
	}
	var parsed struct{ Value word }
	if _, err := toml.Decode("Value ="+text, &parsed); err == nil {
		value = string(parsed.Value)
	} else {
		value = strings.Trim(value, " \t“”‘’")
	}
	return strings.ToLower(value), comment
}

// field returns the index of the field that l sets, or -1. A general setting
// counts in any section that has no such key, since people add lines at the end.
func (l line) field(fields []Field) int {
	for _, name := range []string{l.section + l.name, "keys." + l.section + l.name, l.name} {
		if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
			return i
		}
	}
	return -1
}

// Read returns the settings in text, and what was wrong with it, line by line.
// Whatever is missing or wrong keeps its default.
func Read(text string) (s Settings, problems []error) {
	s = Default()
	fields, lineOf := allFields(), map[string]int{}
	for i, l := range scan(text) {
		err := l.err
		switch at := l.field(fields); {
		case l.name == "":
		case at < 0:
			err = fmt.Errorf("there is no setting called %.40q", l.section+l.name)
		case !fields[at].set(&s, l.value):
			err = fmt.Errorf("%s is %.30q but must be %s; using %s", l.name, l.value, fields[at].allowed(), fields[at].toml(&s))
		default:
			if first := lineOf[fields[at].Name]; first > 0 {
				err = fmt.Errorf("%s was already set on line %d; using this one", l.name, first)
			}
			lineOf[fields[at].Name] = i + 1
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("line %d: %w", i+1, err))
		}
	}
	return s, append(problems, settleClashes(s.Keys, lineOf)...)
}

// settleClashes puts changed keys back to their defaults until no two clash.
func settleClashes(keys input.Bindings, lineOf map[string]int) (problems []error) {
	defaults := input.DefaultBindings()
	for {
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
