package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// document is what a settings file says, and where it says it. The TOML library
// parses it a statement at a time, so that one mistake costs one setting.
type document struct {
	text    string
	entries []entry
	tables  []table

	parser  unstable.Parser
	line    int
	section string // of the last header, such as "keys.player1."
	open    []int  // the entries that began the inline tables being read line by line
}

// entry is one name = value, or a line that is wrong. The members of an inline
// table are entries with dotted names.
type entry struct {
	line          int
	section, name string
	value         string // in lower case, without quotes
	exact         string // the same with its capitals, if the line is sound TOML
	start, end    int    // the value's place in the text
	err           error
}

// table is a place where a key can be added.
type table struct {
	name          string // in full, such as "keys.player1."
	at            int    // the end of the header's line, or just inside the brace
	inline, empty bool
}

// maxEntries bounds the memory that a file can ask for. A real one has under a hundred.
const maxEntries = 20_000

func parse(text string) *document {
	d, data := &document{text: text, line: 1}, []byte(text)
	// A statement that fails may have run on for many lines. Those are then taken
	// singly, or a file of unclosed braces would be parsed again from every line.
	singlyUntil := 0
	for start := 0; start < len(text); {
		if len(d.entries) >= maxEntries {
			d.entries = append(d.entries, entry{line: d.line, err: fmt.Errorf("the file has more than %d settings; the rest is not read", maxEntries)})
			break
		}
		end, limit := lineEnd(text, start), len(text)
		if end < singlyUntil {
			limit = end
		}
		if line := strings.TrimSpace(text[start:end]); line != "" && line[0] != '#' {
			d.parser.Reset(data[start:limit])
			if d.parser.NextExpression() {
				end = d.statement(d.parser.Expression(), start)
			} else {
				singlyUntil = max(singlyUntil, start+d.failedAt())
				d.forgive(start, end)
			}
		}
		d.line += strings.Count(text[start:end], "\n") + 1
		start = end + 1
	}
	return d
}

func lineEnd(text string, from int) int {
	line, _, _ := strings.Cut(text[from:], "\n")
	return from + len(line)
}

// failedAt returns how far the parser had got when it gave up.
func (d *document) failedAt() int {
	if failure, ok := errors.AsType[*unstable.ParserError](d.parser.Error()); ok {
		return int(d.parser.Range(failure.Highlight).Offset)
	}
	return 0
}

// statement records a header or an assignment, and returns the end of its last
// line. The parser's offsets count from base in the text.
func (d *document) statement(n *unstable.Node, base int) (end int) {
	name, _ := keyOf(n)
	if n.Kind != unstable.KeyValue {
		end = lineEnd(d.text, base)
		d.header(name, end)
		return end
	}
	d.assignment(d.within(name), n, base, d.line)
	return lineEnd(d.text, base+endOf(n))
}

func (d *document) header(name string, end int) {
	d.section, d.open = name+".", nil
	if full, ok := tableNamed("", name); ok {
		d.tables = append(d.tables, table{name: full, at: end})
	}
}

// assignment records the value of n, which starts on the given line, under a name.
func (d *document) assignment(name string, n *unstable.Node, base, line int) {
	_, keyEnd := keyOf(n)
	end := base + endOf(n)
	raw := strings.TrimLeft(d.text[base+keyEnd:end], " \t=")
	start := end - len(raw)
	full, isTable := tableNamed(d.section, name)
	if !isTable || n.Value().Kind != unstable.InlineTable {
		exact := textOf(n.Value(), raw)
		d.entries = append(d.entries, entry{line: line, section: d.section, name: name, value: strings.ToLower(exact), exact: exact, start: start, end: end})
		return
	}
	d.tables = append(d.tables, table{name: full, at: start + 1, inline: true, empty: n.Value().Child() == nil})
	for member := n.Value().Child(); member != nil && len(d.entries) < maxEntries; member = member.Next() {
		at := base + int(member.Raw.Offset)
		line += strings.Count(d.text[start:at], "\n")
		start = at
		inner, _ := keyOf(member)
		d.assignment(name+"."+inner, member, base, line)
	}
}

func endOf(n *unstable.Node) int { return int(n.Raw.Offset + n.Raw.Length) }

// keyOf returns the dotted name in a statement, and the offset of its end.
func keyOf(n *unstable.Node) (name string, end int) {
	var parts []string
	for key := n.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
		end = endOf(key.Node())
	}
	return tidy(strings.Join(parts, ".")), end
}

// textOf returns a string's contents, a number in decimal, and anything else
// as it was typed, a number that is too large included.
func textOf(value *unstable.Node, raw string) string {
	switch value.Kind {
	case unstable.String:
		return string(value.Data)
	case unstable.Integer:
		if n, err := strconv.ParseInt(raw, 0, 64); err == nil {
			return fmt.Sprint(n)
		}
	case unstable.Float:
		if n, err := strconv.ParseFloat(raw, 64); err == nil {
			return fmt.Sprint(n)
		}
	}
	return raw
}
