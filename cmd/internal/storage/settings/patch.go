package settings

import (
	"slices"
	"strings"
)

// Patch returns text with the settings that differ between before and after
// rewritten. Everything else, right or wrong, stays as the player left it,
// unless it would take away a key that has just been chosen.
func Patch(text string, before, after Settings) string {
	changed := differing(allFields, before, after)
	for _, f := range changed {
		text = parse(text).with(f, f.toml(&after))
	}
	if read, _ := Read(text); len(differing(changed, read, after)) > 0 {
		// A line that had lost a clash of keys would now win it.
		asked, _, _ := parse(text).settings()
		for _, f := range differing(keyFields(), asked, after) {
			text = parse(text).with(f, f.toml(&after))
		}
	}
	return text
}

func differing(fields []Field, a, b Settings) []Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return f.toml(&a) == f.toml(&b) })
}

// with returns the text with a new value for f wherever it has one, or else with f added.
func (d *document) with(f Field, value string) string {
	var text strings.Builder
	copied := 0
	for _, e := range d.entries {
		if set, ok := e.field(); ok && set.Name == f.Name {
			text.WriteString(d.text[copied:e.start])
			if e.start == e.end {
				text.WriteString(" ")
			}
			text.WriteString(value)
			copied = e.end
		}
	}
	if copied == 0 {
		return d.adding(f, value)
	}
	return text.String() + d.text[copied:]
}

// adding returns the text with f in the innermost table that can hold it, since
// TOML lets no table be defined twice.
func (d *document) adding(f Field, value string) string {
	var home table
	for _, t := range d.tables {
		if strings.HasPrefix(f.Name, t.name) && len(t.name) > len(home.name) {
			home = t
		}
	}
	section, name := split(f.Name)
	assignment := strings.TrimPrefix(f.Name, home.name) + " = " + value
	head, tail := d.text[:home.at], d.text[home.at:]
	switch {
	case home.empty:
		return head + " " + assignment + " " + tail
	case home.inline:
		return head + " " + assignment + "," + tail
	case home.name != "":
		return head + "\n" + assignment + tail
	case section == "" || d.dottedAtTop(section):
		return assignment + "\n" + d.text
	default:
		return d.text + "\n[" + strings.TrimSuffix(section, ".") + "]\n" + name + " = " + value + "\n"
	}
}

// dottedAtTop reports whether dotted names before the first header define a section.
func (d *document) dottedAtTop(section string) bool {
	return slices.ContainsFunc(d.entries, func(e entry) bool {
		return e.section == "" && strings.HasPrefix(e.name, section)
	})
}
