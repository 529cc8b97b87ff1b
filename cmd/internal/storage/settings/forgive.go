package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

var errNotAssignment = errors.New("this is not of the form name = value")

// forgive records what was meant by a line that is not TOML: a name with spaces
// in it, a bare word, curly quotes, a header without its closing bracket.
func (d *document) forgive(start, end int) {
	line := strings.TrimSpace(d.text[start:end])
	name, _, assigns := strings.Cut(d.text[start:end], "=")
	switch {
	case line[0] == '[':
		header, _, _ := strings.Cut(line[1:], "]")
		d.header(tidy(header), end)
	case line[0] == '}' && len(d.open) > 0:
		d.closeTable()
	case assigns && tidy(strings.TrimSpace(name)) != "":
		d.forgiveValue(tidy(strings.TrimSpace(name)), start+len(name)+len("="), end)
	default:
		d.entries = append(d.entries, entry{line: d.line, err: errNotAssignment})
	}
}

// forgiveValue records the value that lies between an equals sign and the end of its line.
func (d *document) forgiveValue(name string, start, end int) {
	whole := strings.TrimRightFunc(d.text[start:end], unicode.IsSpace)
	word, _, _ := strings.Cut(whole, "#")
	word = strings.TrimRight(word, " \t")
	if len(d.open) > 0 {
		word = strings.TrimSuffix(word, ",")
		if strings.HasSuffix(word, "}") && !strings.Contains(word, "{") {
			word = strings.TrimRight(word, " \t}")
			defer d.closeTable()
		}
	}
	for _, value := range []string{whole, word} {
		const standIn = "name="
		d.parser.Reset([]byte(standIn + value))
		if d.parser.NextExpression() {
			d.assignment(d.within(name), d.parser.Expression(), start-len(standIn), d.line)
			return
		}
	}
	end = start + len(word)
	word = strings.TrimLeft(word, " \t")
	e := entry{line: d.line, section: d.section, name: d.within(name), start: end - len(word), end: end}
	switch _, isTable := tableNamed(e.section, e.name); {
	case isTable && word == "{":
		e.err = fmt.Errorf("the { after %s is never closed", e.name) // until it is
		d.open = append(d.open, len(d.entries))
	case isTable && strings.HasPrefix(word, "{"):
		e.err = fmt.Errorf(`%s must be a table such as { name = "value" }, with its quotes, commas and braces`, e.name)
	default:
		e.value = strings.ToLower(strings.Trim(word, " \t“”‘’"))
	}
	d.entries = append(d.entries, e)
}

// closeTable takes back the complaint about the innermost open table.
func (d *document) closeTable() {
	last := len(d.open) - 1
	d.entries = slices.Delete(d.entries, d.open[last], d.open[last]+1)
	d.open = d.open[:last]
}

// within returns a name as it is seen from outside the open tables. A setting
// that needs no table stays outside them, so that a missing brace does not cost it.
func (d *document) within(name string) string {
	if len(d.open) == 0 {
		return name
	}
	if _, outside := (entry{section: d.section, name: name}).field(); outside {
		return name
	}
	return d.entries[d.open[len(d.open)-1]].name + "." + name
}
